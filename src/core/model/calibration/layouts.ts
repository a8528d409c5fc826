/** What the wizard asks for, and how its answers become a calibration. */
import { PAD_BUTTONS, type PadButton } from '../controls/names.js';
import { HAT_IDLE, type Calibration, type PadReading, type Travel } from './format.js';

const STICK_SIDES = [
  ['LeftStickLeft', 'LeftStickRight'],
  ['LeftStickUp', 'LeftStickDown'],
  ['RightStickLeft', 'RightStickRight'],
  ['RightStickUp', 'RightStickDown'],
] as const;

/** A place on the standard layout, or `'Axis'` for any axis that keeps its own number. */
export type Target = PadButton | (typeof STICK_SIDES)[number][number] | 'Axis';

export type LayoutName = 'wheel' | 'gamepad' | 'axes';

// prettier-ignore
export const LAYOUTS: Readonly<Record<LayoutName, readonly Target[]>> = {
  wheel: [
    'LeftStickLeft', 'LeftStickRight', 'RightTrigger', 'LeftTrigger', 'RightBumper', 'LeftBumper',
    'South', 'East', 'Start', 'DPadUp', 'DPadDown', 'DPadLeft', 'DPadRight',
  ],
  gamepad: [
    'South', 'East', 'West', 'North', 'DPadUp', 'DPadDown', 'DPadLeft', 'DPadRight', 'Start', 'Select',
    'LeftStickLeft', 'LeftStickRight', 'LeftStickUp', 'LeftStickDown',
    'RightStickLeft', 'RightStickRight', 'RightStickUp', 'RightStickDown',
    'LeftBumper', 'RightBumper', 'LeftTrigger', 'RightTrigger', 'LeftStickPress', 'RightStickPress',
  ],
  axes: [],
};

export type Answer = readonly [target: Target, travel: Travel];

const HAT_SIDES: readonly Target[] = ['DPadUp', 'DPadRight', 'DPadDown', 'DPadLeft'];

const isRising = ({ from, to }: Travel) => to! > from!;

export function isSameTravel(a: Travel, b: Travel): boolean {
  return (
    a.button === b.button &&
    a.hat === b.hat &&
    a.side === b.side &&
    a.axis === b.axis &&
    isRising(a) === isRising(b)
  );
}

/** The other half of an axis that rests midway. */
function mirror(travel: Travel | null): Travel | null {
  if (travel?.axis === undefined || Math.abs(travel.from!) >= 0.5) return null;
  const to = isRising(travel) ? -1 : 1;
  return { axis: travel.axis, from: travel.from! + to * 0.04, to };
}

const OPPOSITES: readonly (readonly Target[])[] = [
  ...STICK_SIDES,
  ['DPadUp', 'DPadDown'],
  ['DPadLeft', 'DPadRight'],
];

const oppositeOf = (target: Target) =>
  OPPOSITES.find((pair) => pair.includes(target))?.find((other) => other !== target);

/** A target's answer, or else the mirror of its opposite's, if that has no other use. */
function answerTo(target: Target | undefined, answers: readonly Answer[]): Travel | null {
  const given = (wanted?: Target) => answers.find(([other]) => other === wanted)?.[1] ?? null;
  const mirrored = mirror(given(target && oppositeOf(target)));
  const isFree = mirrored && !answers.some(([, travel]) => isSameTravel(travel, mirrored));
  return given(target) ?? (isFree ? mirrored : null);
}

/** The first direction whose opposite was neither answered nor can be mirrored. */
export const findHalf = (answers: readonly Answer[]): Target | undefined =>
  answers.find(([target]) => oppositeOf(target) && !answerTo(oppositeOf(target), answers))?.[0];

/** The first way that an axis was pushed is positive. One that rests midway also has the other way. */
function calibrateAxis(answers: readonly Answer[], axis: number): Calibration['axes'][number] {
  const [positive, negative] = answers.map(([, travel]) => travel).filter((it) => it.axis === axis);
  return positive ? [negative ?? mirror(positive), positive] : axis;
}

/** One device's calibration. On the standard layout, what was not asked for follows the standard controls. */
export function toCalibration(
  layout: LayoutName,
  answers: readonly Answer[],
  pad: PadReading,
): Calibration {
  const buttons = Array.from(pad.buttons, (_, button) => ({ button }));
  const axes = Array.from(pad.axes, (_, axis) => axis);
  if (layout === 'axes')
    return {
      version: 1,
      mapping: '',
      buttons,
      axes: axes.map((axis) => calibrateAxis(answers, axis)),
    };

  const hat = pad.axes.findIndex((value) => Math.abs(value) > HAT_IDLE);
  const usesHat = answers.some(([, travel]) => travel.hat === hat);
  const travelOf = (target: Target): Travel | null =>
    answerTo(target, answers) ??
    // A hat that was skipped stays the d-pad that it was.
    (hat >= 0 && !usesHat && HAT_SIDES.includes(target)
      ? { hat, side: HAT_SIDES.indexOf(target) }
      : null);
  const isUsed = (kind: keyof Travel, index: number) =>
    answers.some(([, travel]) => travel[kind] === index);
  return {
    version: 1,
    mapping: 'standard',
    buttons: [
      ...PAD_BUTTONS.map(travelOf),
      ...buttons.map((own) => (isUsed('button', own.button) ? null : own)),
    ],
    axes: [
      ...STICK_SIDES.map(
        ([negative, positive]) => [travelOf(negative), travelOf(positive)] as const,
      ),
      ...axes.map((axis) =>
        isUsed('axis', axis) || isUsed('hat', axis) ? ([null, null] as const) : axis,
      ),
    ],
  };
}
