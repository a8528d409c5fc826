import type { Engine } from '../../manager/engine.js';
import type { Scope } from '../../runtime/errors/scope.js';
import { withProfile, withSetting } from '../../model/profile/edit.js';
import { saverOf } from '../profiles/saver.js';
import { createState } from '../../devices/contract/device-state.js';
import { PadUnit } from '../../devices/gamepad/pad-unit.js';
import { Listeners } from '../../support/listeners.js';
import { KEPT_FROM_ALL } from '../../runtime/signals/signal.js';
import type { Travel } from '../../model/calibration/format.js';
import {
  LAYOUTS,
  isSameTravel,
  toCalibration,
  type LayoutName,
  type Target,
} from '../../model/calibration/layouts.js';
import { Learner } from './learner.js';

export interface Step {
  readonly target: Target;
  /** Missing if the player skipped it. */
  readonly answer?: { readonly pad: PadUnit; readonly travel: Travel };
}

export interface CalibratorState {
  readonly pads: readonly { readonly pad: PadUnit; readonly isCalibrated: boolean }[];
  readonly phase: 'choose' | 'push' | 'release' | 'review';
  readonly layout: LayoutName;
  /** The steps that are behind. */
  readonly steps: readonly Step[];
  /** The player offered a control that this target already has. */
  readonly takenBy: Target | undefined;
  /** A device was unplugged, and its answers with it. */
  readonly wasUnplugged: boolean;
}

export const CHOOSING: CalibratorState = {
  pads: [],
  phase: 'choose',
  layout: 'wheel',
  steps: [],
  takenBy: undefined,
  wasUnplugged: false,
};

const isUnmapped = (unit: unknown): unit is PadUnit =>
  unit instanceof PadUnit && unit.native.mapping !== 'standard';

const keyOf = ({ id }: PadUnit) => ({ name: 'calibration', device: id }) as const;

/** The wizard without its markup. It listens to every unmapped pad, so one run can span a wheel and its pedals. */
export function createCalibrator(engine: Engine, player = 0, scope?: Scope) {
  const [{ getState, subscribe }, update] = createState(CHOOSING);
  const learners = new Map<PadUnit, Learner>();

  function goTo(steps: readonly Step[], changes?: Partial<CalibratorState>): void {
    const { layout } = { ...getState(), ...changes };
    const isOver = layout !== 'axes' && steps.length >= LAYOUTS[layout].length;
    learners.clear();
    const phase = isOver ? 'review' : 'push';
    update(engine, { steps, phase, takenBy: undefined, wasUnplugged: false, ...changes });
  }

  function advance(answer?: Step['answer']): void {
    const { layout, steps } = getState();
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
    else goTo(steps, { takenBy: twin.target });
  }

  function watch(): void {
    const { phase, layout, pads } = getState();
    if (phase !== 'push' && phase !== 'release') return;
    // What the player presses now is meant for the screen that interrupts.
    if (scope?.interrupted) return learners.clear();
    let isHolding = false;
    for (const { pad } of pads) {
      const learner = learners.get(pad) ?? new Learner(pad.native, layout === 'axes');
      learners.set(pad, learner);
      const travel = learner.watch(pad.native, engine.scheduler.now);
      if (travel) return advance({ pad, travel });
      isHolding ||= learner.isHolding;
    }
    if (isHolding !== (phase === 'release'))
      update(engine, { phase: isHolding ? 'release' : 'push' });
  }

  function listPads(): void {
    const pads = engine.pads
      .filter(isUnmapped)
      .map((pad) => ({ pad, isCalibrated: !!pad.findCalibration() }));
    const { steps, phase } = getState();
    const lost = steps.findIndex(({ answer }) => answer && !answer.pad.isConnected);
    update(engine, { pads });
    if (phase === 'choose') return;
    if (!pads.length) goTo([], { phase: 'choose', wasUnplugged: true });
    else if (lost >= 0) goTo(steps.slice(0, lost), { wasUnplugged: true });
  }

  const cancel = () => goTo([], { phase: 'choose' });

  return {
    getState,
    subscribe,
    start(this: void): () => void {
      const listeners = new Listeners();
      listeners.add(engine.devices.changes.add(listPads));
      listeners.add(engine.profiles.changes.add(listPads));
      listeners.add(engine.scheduler.everyFrame(watch));
      listeners.add(
        engine.router.filters.add((signal) => {
          // What the player shows the wizard must not also work its buttons.
          if (getState().phase !== 'choose' && !scope?.interrupted && isUnmapped(signal.unit))
            signal.keptBy = KEPT_FROM_ALL;
        }),
      );
      listPads();
      return listeners.removeAll;
    },
    begin: (layout: LayoutName) => goTo([], { layout }),
    skip: () => advance(),
    back: () => (getState().steps.length ? goTo(getState().steps.slice(0, -1)) : cancel()),
    review: () => goTo(getState().steps, { phase: 'review' }),
    cancel,
    save(this: void): void {
      const { layout, steps } = getState();
      const pads = new Set(steps.flatMap(({ answer }) => answer?.pad ?? []));
      // Pedals have no button with which to take a seat.
      const keepsPlayer = layout === 'wheel' || pads.size > 1;
      engine.batch(() => {
        for (const pad of pads) {
          const answers = steps.flatMap(({ target, answer }) =>
            answer?.pad === pad ? [[target, answer.travel] as const] : [],
          );
          engine.seats.assign(pad, player);
          const value = { ...toCalibration(layout, answers, pad.native), keepsPlayer };
          saverOf(engine).edit((profiles) =>
            withProfile(profiles, player, (profile) => withSetting(profile, keyOf(pad), value)),
          );
        }
        cancel();
      });
    },
    /** From every profile, since a pad with none of its own falls back on another player's. */
    forget: (pad: PadUnit) =>
      saverOf(engine).edit((profiles) =>
        profiles.map((profile) => withSetting(profile, keyOf(pad), undefined)),
      ),
  };
}

export type Calibrator = ReturnType<typeof createCalibrator>;
