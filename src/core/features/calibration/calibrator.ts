import { createState } from '../../devices/contract/device-state.js';
import { isInStandardOrder, isOrderGuessed } from '../../devices/gamepad/standard-order.js';
import { CalibratedPad, type Travel } from '../../model/calibration/format.js';
import {
  LAYOUTS,
  isSameTravel,
  toCalibration,
  type LayoutName,
  type Target,
} from '../../model/calibration/layouts.js';
import { withProfile, withSetting } from '../../model/profile/edit.js';
import { slotsOf } from '../../model/profile/slots.js';
import type { Scope } from '../../runtime/errors/scope.js';
import { RESERVE } from '../../runtime/routing/route.js';
import type { PadUnit } from '../../runtime/signals/unit.js';
import { Cleanups } from '../../support/cleanups.js';
import type { Needs } from '../parts.js';
import { lastUsedOf, type LastUsedHost } from '../players/last-used.js';
import { seatsOf } from '../players/seats.js';
import { saverOf, type SaverHost } from '../profiles/saver.js';
import { profilesOf } from '../profiles/store.js';
import { findCalibration } from '../profiles/calibrations.js';
import { ProfileEditor } from '../profiles/profile-editor.js';
import { Learner } from './learner.js';
import { isMainButton, offeredModelsOf } from './unknown-pads.js';

export interface Step {
  readonly target: Target;
  /** Missing if the player skipped it. */
  readonly answer?: { readonly pad: PadUnit; readonly travel: Travel };
}

export interface CalibratorState {
  readonly pads: readonly {
    readonly pad: PadUnit;
    readonly isCalibrated: boolean;
    readonly canUndoForget: boolean;
  }[];
  /** Pads with the standard layout, which work the wizard's buttons until one is included. */
  readonly others: readonly PadUnit[];
  readonly phase: 'choose' | 'push' | 'release' | 'review';
  readonly layout: LayoutName;
  /** The steps that are behind. */
  readonly steps: readonly Step[];
  /** The player offered a control that this target already has. */
  readonly takenBy: Target | undefined;
  /** A device was unplugged, and its answers with it. */
  readonly wasUnplugged: boolean;
  /** The player may have nothing but the pad with which to skip and save. */
  readonly isPadOnly: boolean;
}

const CHOOSING: CalibratorState = {
  pads: [],
  others: [],
  phase: 'choose',
  layout: 'wheel',
  steps: [],
  takenBy: undefined,
  wasUnplugged: false,
  isPadOnly: false,
};

const isUnmapped = ({ native }: PadUnit) => !isInStandardOrder(native);

const isStickSide = (target = '') => /Stick(?!Press)/.test(target);

const keyOf = ({ id }: PadUnit) => ({ name: 'calibration', device: id }) as const;

/**
 * The wizard without its markup. It listens to every listed pad, so one run can span a wheel and its
 * pedals. If one pad has asked for it, other players' pads are left out.
 */
export function createCalibrator(
  host: SaverHost & LastUsedHost & Needs<'scheduler'>,
  player = 0,
  scope?: Scope,
  asker?: PadUnit,
) {
  const { transaction, scheduler, units, router } = host;
  const [store, update] = createState(CHOOSING);
  const { getState } = store;
  const learners = new Map<PadUnit, Learner>();
  const included = new WeakSet<PadUnit>();
  /** By the pad's model, what can bring its calibration back. */
  const forgotten = new Map<string, ProfileEditor>();

  function goTo(steps: readonly Step[], changes?: Partial<CalibratorState>): void {
    const { layout } = { ...getState(), ...changes };
    const isOver = layout !== 'axes' && steps.length >= LAYOUTS[layout].length;
    learners.clear();
    const phase = isOver ? 'review' : 'push';
    update(transaction, { steps, phase, takenBy: undefined, wasUnplugged: false, ...changes });
  }

  function advance(answer?: Step['answer']): void {
    const { layout, steps, takenBy, isPadOnly } = getState();
    const target = LAYOUTS[layout][steps.length] ?? 'Axis';
    const twin = steps.find(
      (step) =>
        answer &&
        step.answer?.pad === answer.pad &&
        isSameTravel(step.answer.travel, answer.travel),
    );
    if (layout === 'axes' && answer?.travel.axis === undefined) goTo(steps);
    else if (!twin) goTo([...steps, answer ? { target, answer } : { target }]);
    else if (layout === 'axes')
      goTo(steps.map((step) => (step === twin ? { target, answer: answer! } : step)));
    else if (twin.target === takenBy && isPadOnly) advance();
    else goTo(steps, { takenBy: twin.target });
  }

  function watch(): void {
    const { phase, layout, pads, steps } = getState();
    if (phase !== 'push' && phase !== 'release') return;
    // What the player presses now is meant for the screen that interrupts.
    if (scope?.interrupted) return learners.clear();
    let isHolding = false;
    for (const { pad } of pads) {
      const learner =
        learners.get(pad) ??
        new Learner(pad.native, layout === 'axes', isStickSide(LAYOUTS[layout][steps.length]));
      learners.set(pad, learner);
      const travel = learner.watch(pad.native, scheduler.now);
      if (travel) return advance({ pad, travel });
      isHolding ||= learner.isHolding;
    }
    if (isHolding !== (phase === 'release'))
      update(transaction, { phase: isHolding ? 'release' : 'push' });
  }

  function listPads(): void {
    const hasUnmapped = units.pads.some(isUnmapped);
    const isListed = (pad: PadUnit) =>
      asker && pad !== asker && !included.has(pad)
        ? isUnmapped(pad) && (pad.player < 0 || pad.player === player)
        : isUnmapped(pad) ||
          included.has(pad) ||
          findCalibration(profilesOf(host).players, pad) ||
          (!hasUnmapped && getState().phase === 'choose' && isOrderGuessed(pad.native));
    const pads = units.pads.filter(isListed).map((pad) => ({
      pad,
      isCalibrated: !!findCalibration(profilesOf(host).players, pad),
      canUndoForget: !!forgotten.get(pad.id)?.canUndo(profilesOf(host).players),
    }));
    for (const { pad } of pads) offeredModelsOf(host).add(pad.id);
    const { steps, phase } = getState();
    const lost = steps.findIndex(({ answer }) => answer && !answer.pad.isConnected);
    update(transaction, { pads, others: units.pads.filter((pad) => !isListed(pad)) });
    if (phase === 'choose') return;
    if (!pads.length) goTo([], { phase: 'choose', wasUnplugged: true });
    else if (lost >= 0) goTo(steps.slice(0, lost), { wasUnplugged: true });
  }

  const cancel = () => goTo([], { phase: 'choose' });
  const review = () => goTo(getState().steps, { phase: 'review' });

  return {
    ...store,
    start(this: void): () => void {
      const cleanups = new Cleanups();
      lastUsedOf(host);
      cleanups.add(units.changes.add(listPads));
      cleanups.add(profilesOf(host).changes.add(listPads));
      cleanups.add(scheduler.everyFrame(watch));
      cleanups.add(
        // With no steps to skip, a button is free to finish.
        router.observers.add(({ signal }) => {
          const { layout, phase, isPadOnly, steps } = getState();
          const isOpenEnded = layout === 'axes' && phase === 'push' && isPadOnly;
          if (
            isOpenEnded &&
            signal.pressed &&
            isMainButton(signal) &&
            getState().pads.some(({ pad }) => pad === signal.unit)
          )
            transaction.defer(steps.length ? review : cancel);
        }),
      );
      cleanups.add(
        // What the player shows the wizard must not also work its buttons.
        router.addFilter(({ signal }) =>
          getState().phase !== 'choose' &&
          !scope?.interrupted &&
          getState().pads.some(({ pad }) => pad === signal.unit)
            ? RESERVE
            : undefined,
        ),
      );
      listPads();
      return cleanups.run;
    },
    /** Calls back on each frame with a learned control's value, until the returned function is called. */
    follow(
      { pad, travel }: NonNullable<Step['answer']>,
      show: (value: number) => void,
    ): () => void {
      const reading = new CalibratedPad({ version: 1, mapping: '', buttons: [travel], axes: [] });
      return scheduler.everyFrame(() => show(reading.update(pad.native).buttons[0]!.value));
    },
    /** Whether the game's active maps bind none of these axes by number, or with no list none at all. */
    ignoresAxes(axes?: readonly (number | undefined)[]): boolean {
      const maps = host.activations.all.flatMap(({ map }) => (map.id ? map : []));
      const slots = [...new Set(maps)].flatMap((map) =>
        Object.keys(map.actions).flatMap((action) =>
          slotsOf(
            profilesOf(host).of(player),
            { map, action, player, lookup: units.lookup },
            'gamepad',
          ),
        ),
      );
      const bound = JSON.stringify(slots.map(({ binding }) => binding)).matchAll(/Pad\.Axis(\d+)/g);
      return (
        maps.length > 0 && ![...bound].some(([, axis]) => axes?.includes(Number(axis)) ?? true)
      );
    },
    include(pad: PadUnit): void {
      included.add(pad);
      listPads();
    },
    begin(layout: LayoutName): void {
      for (const { pad } of getState().pads) included.add(pad);
      const isPadOnly = !!asker || lastUsedOf(host).unitOf()?.kind === 'gamepad';
      goTo([], { layout, isPadOnly });
    },
    skip: () => advance(),
    back: () => (getState().steps.length ? goTo(getState().steps.slice(0, -1)) : cancel()),
    review,
    cancel,
    save(this: void): void {
      const { layout, steps } = getState();
      const pads = new Set(steps.flatMap(({ answer }) => answer?.pad ?? []));
      // Pedals have no button with which to take a seat.
      const keepsPlayer = layout === 'wheel' || pads.size > 1;
      transaction.run(() => {
        for (const pad of pads) {
          const answers = steps.flatMap(({ target, answer }) =>
            answer?.pad === pad ? [[target, answer.travel] as const] : [],
          );
          seatsOf(host).assign(pad, player);
          const value = { ...toCalibration(layout, answers, pad.native), keepsPlayer };
          saverOf(host).edit((profiles) =>
            withProfile(profiles, player, (profile) => withSetting(profile, keyOf(pad), value)),
          );
        }
        cancel();
      });
    },
    /** From every profile, since a pad with none of its own falls back on another player's. */
    forget(pad: PadUnit): void {
      const editor = new ProfileEditor(host, player);
      included.add(pad);
      forgotten.set(pad.id, editor);
      editor.edit((profiles) =>
        profiles.map((profile) => withSetting(profile, keyOf(pad), undefined)),
      );
    },
    undoForget: (pad: PadUnit) => forgotten.get(pad.id)?.undo(),
  };
}

export type Calibrator = ReturnType<typeof createCalibrator>;
