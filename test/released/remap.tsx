import { createRef } from 'react';
import { CalibrationWizard, RemapPanel, definePreset, useRemap } from 'react-game-input';
import type { ActionMap, Binding, Chord, Preset, Remap } from 'react-game-input';
import { createRemapper, type Remapper } from 'react-game-input/core';
import { manager } from './manager.js';
import { hero } from './maps.js';
import { calibrationStrings, remapStrings } from './strings.js';
import { match, read, unreachable, type Maybe, type Stop } from './support.js';

type State = ReturnType<Remapper['getState']>;
type ActionRef = { map: string; action: string };
type Slot = ActionRef & { device: string; slot: number };
type PlayerSlot = Slot & { player: number };
type Bound = Binding<Chord | null>;

const lefty: Preset = definePreset('Lefty', hero, { jump: 'Enter', fire: ['KeyP'] });
const byHand: Preset = { label: 'Mine', map: hero, bindings: { jump: ['KeyM'] } };
read<{ label: string; map: ActionMap }>(lefty);

function showProblem(problem: ReturnType<Remap['importProfile']>['problems'][number]): void {
  read<{ message: string; place: string }>(problem);
  match(problem.code, {
    corrupt: 0,
    foreign: 0,
    'newer-version': 0,
    'too-large': 0,
    'bad-entry': 0,
  });
}

function showOutcome(outcome: NonNullable<State['outcome']>): void {
  switch (outcome.type) {
    case 'bound':
      return read<{ target: Slot; binding: Bound; reserved: boolean }>(outcome);
    case 'cleared':
    case 'required':
    case 'reset':
      return read<ActionRef>(outcome.target);
    case 'canceled':
    case 'timed-out':
    case 'reset-all':
    case 'undone':
      return;
    case 'preset':
      return read<string>(outcome.label);
    case 'import':
      read<boolean>(outcome.ok);
      return outcome.problems.forEach(showProblem);
    default:
      unreachable(outcome);
  }
}

function showNotice(notice: State['notices'][number]): void {
  switch (notice.type) {
    case 'storage-full':
    case 'storage-blocked':
      return;
    case 'stored-profile':
      return showProblem(notice.problem);
    case 'collision':
      return read<{ chosen: PlayerSlot; other: PlayerSlot }>(notice);
    default:
      unreachable(notice);
  }
}

function show(state: State): void {
  const { capture, conflict, outcome, notices, groups, settings } = state;
  read<{ canUndo: boolean; devices: readonly string[] }>(state);
  read<{ rumble: number; timeScale: number }>(settings);
  match(settings.padFamily, { auto: 0, xbox: 0, playstation: 0, nintendo: 0, generic: 0 });
  if (outcome) showOutcome(outcome);
  notices.forEach(showNotice);
  if (capture) {
    read<{
      secondsLeft: number;
      target: Slot;
      steps: readonly { direction: string; chord: Maybe<Chord> }[];
    }>(capture);
    match(capture.status, { waiting: 0, listening: 0 });
    match(capture.direction!, { negative: 0, positive: 0, up: 0, down: 0, left: 0, right: 0 });
  }
  if (conflict) {
    read<{ binding: Bound; others: readonly PlayerSlot[]; target: Slot }>(conflict);
    match(conflict.choices[0]!, { swap: 0, replace: 0, 'keep-both': 0, cancel: 0 });
  }
  read<readonly { map: ActionMap; label: string }[]>(groups);
  for (const action of groups[0]!.actions) {
    read<
      ActionRef & {
        changed: boolean;
        kind: string;
        label: string;
        remappable: boolean;
        required: boolean;
      }
    >(action);
    read<
      readonly (Slot & {
        binding: Bound | null;
        changed: boolean;
        conflict: boolean;
        reserved: boolean;
      })[]
    >(action.slots.keyboard!);
    const { deadZone, sensitivity, invertX, invertY, toggle, turbo } = action.settings.gamepad!;
    read<Maybe<number>[]>([deadZone, sensitivity]);
    read<Maybe<boolean>[]>([invertX, invertY, toggle, turbo]);
  }
}

function edit(remap: Remap | Remapper): void {
  const target = { map: 'hero', action: 'jump', device: 'keyboard', slot: 0 };
  remap.startCapture(target);
  remap.bind(target, 'KeyJ');
  remap.clear(target);
  remap.reset({ map: 'hero', action: 'jump' });
  remap.resolveConflict('keep-both');
  remap.applyPreset(lefty);
  remap.applyPreset([lefty, byHand]);
  remap.setSettings({ padFamily: 'auto', rumble: 0.5, timeScale: 2 });
  remap.setActionSettings(
    { map: 'hero', action: 'move', device: 'gamepad' },
    { deadZone: 0.1, invertX: true, invertY: true, sensitivity: 2, toggle: true, turbo: true },
  );
  read<Stop[]>([remap.cancel, remap.resetAll, remap.undo]);
  read<string>(remap.exportProfile());
  for (const file of ['{}', new ArrayBuffer(0), new Uint8Array()])
    read<boolean>(remap.importProfile(file).ok);
}

const remapper = createRemapper(manager, {
  maps: [hero],
  captureTimeout: 5000,
  player: 0,
  together: [[hero]],
});
read<Stop>(remapper.subscribe(() => show(remapper.getState())));
edit(createRemapper(manager, { maps: [hero] }));

export function Settings() {
  show(useRemap({ maps: [hero] }));
  edit(useRemap({ maps: [hero], captureTimeout: 5000, player: 0, together: [[hero]] }));
  const section = createRef<HTMLElement>();
  return (
    <>
      <RemapPanel maps={[hero]} />
      <RemapPanel maps={[hero]} strings={{ title: 'Tasten', calibration: { title: 'Pad' } }} />
      <RemapPanel
        maps={[hero]}
        captureTimeout={5000}
        player={0}
        together={[[hero]]}
        presets={[lefty]}
        strings={remapStrings}
        onClose={() => {}}
        ref={section}
        className="panel"
      >
        More settings
      </RemapPanel>
      <CalibrationWizard />
      <CalibrationWizard
        player={0}
        strings={calibrationStrings}
        onClose={() => {}}
        ref={section}
        className="wizard"
      />
    </>
  );
}
