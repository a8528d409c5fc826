import type { LayoutName, Target } from '../../core/model/calibration/layouts.js';
import { toWords } from '../../core/model/labels/labels.js';

type Names = Readonly<Partial<Record<Target, string>>>;

const PAD_TARGETS: Names = {
  South: 'Bottom button',
  East: 'Right button',
  West: 'Left button',
  North: 'Top button',
  Axis: 'Any axis',
};

const WHEEL_TARGETS: Names = {
  LeftStickLeft: 'Steer left',
  LeftStickRight: 'Steer right',
  RightTrigger: 'Accelerator',
  LeftTrigger: 'Brake',
  RightBumper: 'Shift up',
  LeftBumper: 'Shift down',
  South: 'Confirm button',
  East: 'Back button',
};

const LAYOUTS = {
  wheel: ['Wheel and pedals', 'Steering, pedals and paddles, even on separate cables.'],
  gamepad: ['Gamepad', 'Also arcade sticks, flight sticks, guitars and dance mats.'],
  axes: ['Only the axes', 'Sets rest, range and direction, and keeps the numbering.'],
} as const;

export const ENGLISH = {
  title: 'Calibrate a controller',
  close: 'Close',
  noDevice: 'Plug in the controller and press one of its buttons.',
  /** The browser's `id` for a device, without its vendor and product numbers. */
  device: (id: string) => id.replace(/^[\da-f]{1,4}-[\da-f]{1,4}-|\s*\(Vendor:.*\)$/gi, ''),
  calibrated: 'Calibrated',
  uncalibrated: 'Not calibrated',
  forget: 'Forget',
  choose: 'What should it be set up as?',
  layout: (name: LayoutName): string => LAYOUTS[name][0],
  layoutHint: (name: LayoutName): string => LAYOUTS[name][1],
  /** `step` counts from 1. */
  progress: (step: number, total: number) => `Step ${step} of ${total}`,
  target: (target: Target, layout: LayoutName) =>
    (layout === 'wheel' ? WHEEL_TARGETS[target] : undefined) ??
    PAD_TARGETS[target] ??
    toWords(target).replace(/^dpad/i, 'D-pad'),
  axis: (index: number, isPositive: boolean) => `Axis ${index} ${isPositive ? '+' : '−'}`,
  push: 'Push it all the way, and hold it there.',
  pushAxis: 'Push one all the way right, down or in, and hold it there.',
  release: 'Now let it go back to rest.',
  taken: (target: string) => `That one is already “${target}”. Use another, or skip.`,
  unplugged: 'A controller was unplugged, so its steps start again.',
  review: 'Try it out',
  reviewHint: 'Each bar should be empty at rest, and full when pushed.',
  back: 'Back',
  skip: 'Skip',
  finish: 'Finish',
  cancel: 'Cancel',
  save: 'Save',
};

/** Every text of the calibration wizard. */
export type CalibrationStrings = typeof ENGLISH;
