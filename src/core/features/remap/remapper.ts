import type { Binding } from '../../model/maps/types.js';
import { differencesBetween } from '../../model/profile/differences.js';
import { stringifyProfiles, type Profiles } from '../../model/profile/format.js';
import { gameSettingEdit } from '../../model/profile/game-setting.js';
import { defaultPlayerSettings, type SettingValues } from '../../model/profile/settings.js';
import { namesOf, slotsOf } from '../../model/profile/slots.js';
import { backButtonOf } from '../../model/profile/swap-confirm.js';
import type { Preset } from '../../model/remap/presets.js';
import { checkProfile } from '../../model/remap/profile-entries.js';
import { hasMap, isChoiceFor, readImport, withImport } from '../../model/remap/profile-import.js';
import { isReserved } from '../../model/remap/reserved.js';
import { addressOf, bindingFor, remappableAt } from '../../model/remap/targets.js';
import type {
  ActionRef,
  ConflictChoice,
  ConflictState,
  RemapCommands,
  RemapOptions,
  RemapOutcome,
  RemapState,
  SlotRef,
} from '../../model/remap/types.js';
import { LIST, PLAYER, POSITIVE, checkOptions, orInfinity } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import { StorageError } from '../../support/engine-error.js';
import { toList } from '../../support/lists.js';
import type { SaverHost } from '../profiles/saver.js';
import { profilesOf, settingsOf } from '../profiles/store.js';
import { defaultSettings, isPerDevice, shownOn } from './action-settings.js';
import { withPreset } from './apply-preset.js';
import { Capture, type CaptureHost } from './capture.js';
import { Neighbours } from './neighbours.js';
import { resetAlong } from './partners.js';
import { ProfileEditor } from '../profiles/profile-editor.js';
import { ProfileView, type ProfileState } from './profile-view.js';
import { changeSlotsTogether, planRebind, setSlot, type Rebind } from './rebind.js';
import { awaitLatchedChord, isOnlyModifiers } from './sticky-keys.js';

/** The logic of a controls screen, with no React. */
export interface Remapper extends RemapCommands {
  /** The same object until something changes. */
  getState(this: void): RemapState;
  /** Calls back on each change. When the last listener leaves, a capture is canceled. */
  subscribe(this: void, listener: () => void): () => void;
}

type OneDevice = { readonly device: string };

const CAPTURE_TIMEOUT_MS = 8000;
const NOT_YET = 'The saved profile has not loaded yet. Export it once `loading` is false.';
const NO_CHANGE: RemapOutcome = { type: 'canceled' };

export function remapperOf(host: CaptureHost & SaverHost, options: RemapOptions): Remapper {
  if (DEV)
    checkOptions(
      'remapping',
      { ...options, maps: options.maps ?? null },
      { maps: LIST, player: PLAYER, together: LIST, captureTimeout: orInfinity(POSITIVE) },
    );
  const { maps, player, captureTimeout = CAPTURE_TIMEOUT_MS } = options;
  const store = profilesOf(host);
  const listeners = host.errors.createObservers();
  const editor = new ProfileEditor(host, player);
  const subject = { ...options, lookup: host.units.lookup };
  let capture: Capture | undefined;
  let conflict: { readonly state: ConflictState; readonly rebind: Rebind } | undefined;
  let outcome: RemapOutcome | undefined;
  const view = new ProfileView(host, subject);
  let state: RemapState | undefined;
  let shown: ProfileState | undefined;
  let stopWatching: (() => void) | undefined;
  let stopAwaiting: (() => void) | undefined;

  function changed(): void {
    state = undefined;
    listeners.notify();
  }

  function announce(result: RemapOutcome | undefined): void {
    stopAwaiting?.();
    outcome = result;
    changed();
  }

  function commit(rebind: Rebind, target: SlotRef, choice: ConflictChoice): void {
    const { binding } = rebind;
    // Where another tab has since closed that way, the binding still holds and shows its conflict.
    editor.edit(
      (players) =>
        planRebind(players, rebind, choice) ??
        planRebind(players, { ...rebind, others: [] }, 'keep-both') ??
        players,
    );
    const shared = new Neighbours(host, subject).isUsedElsewhere(
      rebind.address,
      target.device,
      binding,
    );
    const others = rebind.others.map(({ ref, address }) => ({
      ...ref,
      binding: slotsOf(store.of(ref.player), address, ref.device)[ref.slot]?.binding ?? null,
    }));
    announce({
      type: 'bound',
      target,
      binding,
      reserved: isReserved(binding),
      shared,
      ...(choice !== 'keep-both' && { others }),
    });
  }

  function bind(target: SlotRef, given: Binding): void {
    const address = remappableAt(subject, target);
    const { device, slot } = target;
    const binding = bindingFor(address, target, given);
    const rebind = {
      address,
      device,
      slot,
      binding,
      others: new Neighbours(host, subject).collisions(address, device, binding),
    };
    conflict = undefined;
    if (!rebind.others.length) return commit(rebind, target, 'keep-both');
    const open = (['swap', 'replace', 'keep-both'] as const).filter((choice) =>
      planRebind(store.players, rebind, choice),
    );
    conflict = {
      rebind,
      state: {
        target,
        binding,
        others: rebind.others.map(({ ref }) => ref),
        choices: [...open, 'cancel'],
      },
    };
    changed();
  }

  /** Binds what a capture read. Modifiers alone may turn out to have begun a chord. */
  function bindCaptured(target: SlotRef, binding: Binding, timeout: number): void {
    const before = store.players;
    bind(target, binding);
    if (!isOnlyModifiers(binding)) return;
    const hasChanged = differencesBetween(before, store.players).size > 0;
    stopAwaiting = awaitLatchedChord(host, timeout, (chord) => {
      if (hasChanged) editor.undo();
      bind(target, chord);
    });
  }

  function cancel(): void {
    stopAwaiting?.();
    capture?.end('canceled');
    if (!conflict) return;
    conflict = undefined;
    announce({ type: 'canceled' });
  }

  return {
    getState() {
      const profile = view.current();
      if (profile !== shown) state = undefined;
      shown = profile;
      return (state ??= {
        ...profile,
        capture: capture?.state,
        conflict: conflict?.state,
        outcome: outcome?.type === 'undone' && editor.wasUndoTooLate ? NO_CHANGE : outcome,
        canUndo: editor.canUndo(store.players),
      });
    },
    subscribe(listener) {
      const off = listeners.add(listener);
      stopWatching ??= store.changes.add(changed);
      // Devices and storage may have come since the first look.
      view.forget();
      changed();
      return () => {
        off();
        if (listeners.size) return;
        stopWatching?.();
        stopWatching = undefined;
        cancel();
      };
    },
    startCapture(target) {
      const { map, action } = remappableAt(subject, target);
      cancel();
      const settings = settingsOf(host, player);
      const timeScale = Math.max(1, settings.timeScale);
      const timeout = captureTimeout * timeScale;
      const started = (capture = new Capture(host, {
        target,
        action: map.actions[action]!,
        player,
        timeout,
        timeScale,
        backButton: backButtonOf(settings),
        onChange: changed,
        onEnd(result) {
          if (capture === started) capture = undefined;
          if (result === 'canceled' || result === 'timed-out') announce({ type: result });
          else bindCaptured(target, result, timeout);
        },
      }));
      announce(undefined);
    },
    cancel,
    bind,
    resolveConflict(choice) {
      const open = conflict;
      if (!open?.state.choices.includes(choice)) return;
      if (choice === 'cancel') return cancel();
      conflict = undefined;
      commit(open.rebind, open.state.target, choice);
    },
    clear(target) {
      const address = remappableAt(subject, target);
      const cleared = (players: Profiles) =>
        changeSlotsTogether(players, address, target.device, (slots) =>
          setSlot(slots, target.slot, null),
        );
      if (!cleared(store.players)) return announce({ type: 'required', target });
      editor.edit((players) => cleared(players) ?? players);
      announce({ type: 'cleared', target });
    },
    reset(target: ActionRef, only?: OneDevice) {
      const address = addressOf(subject, target);
      const names = namesOf(address);
      const device = only?.device;
      const slots = device ? slotsOf(store.of(player), address, device) : [];
      const isShown = device
        ? shownOn(device, address.map.actions[target.action]!, slots)
        : Boolean;
      const isPartners = resetAlong(store.of(player), address);
      editor.removeEntries(
        (entry) =>
          entry.map === target.map &&
          (names.includes(entry.action!) || isPartners(entry)) &&
          isShown(entry),
      );
      announce({ type: 'reset', target });
    },
    resetAll() {
      editor.removeEntries((entry) => hasMap(maps, entry.map) || isChoiceFor(maps, entry));
      announce({ type: 'reset-all' });
    },
    undo() {
      if (!editor.canUndo(store.players)) return;
      editor.undo();
      announce({ type: 'undone' });
    },
    setSettings(settings) {
      editor.set(settings, defaultPlayerSettings(), (name) => [{ name }]);
      announce(undefined);
    },
    setSetting(setting, value) {
      const topic = typeof value === 'number' ? setting.name : undefined;
      editor.edit(gameSettingEdit(setting, value, player), topic);
      announce(undefined);
    },
    setActionSettings(target, settings) {
      const address = addressOf(subject, target);
      const { map, device } = target;
      const keysOf = (name: keyof SettingValues) =>
        namesOf(address).map((action) => ({
          name,
          map,
          action,
          ...(isPerDevice(name) && { device }),
        }));
      editor.set(settings, defaultSettings(address.map.actions[address.action]!), keysOf);
      announce(undefined);
    },
    applyPreset(given: Preset | readonly Preset[], only?: OneDevice) {
      const presets = toList(given);
      editor.edit((players) =>
        presets.reduce(
          (next, preset) =>
            withPreset(next, preset, { player, lookup: subject.lookup }, only?.device),
          players,
        ),
      );
      announce({ type: 'preset', label: presets[0]?.label ?? '' });
    },
    dismissProblems() {
      editor.editOwn((own) => checkProfile(own, player ?? 0, subject).profile);
      announce(undefined);
    },
    exportProfile() {
      store.saved.ensureLoaded();
      if (store.saved.isLoading) throw new StorageError(NOT_YET, { code: 'profile-loading' });
      return `${stringifyProfiles([store.of(player)], 2)}\n`;
    },
    importProfile(file, { allowForeign = false } = {}) {
      const imported = readImport(file, subject, allowForeign);
      if (imported.ok) editor.editOwn((own) => withImport(own, imported, maps));
      const result = imported.ok ? { ok: imported.ok, problems: imported.problems } : imported;
      announce({ type: 'import', ...result });
      return result;
    },
  };
}
