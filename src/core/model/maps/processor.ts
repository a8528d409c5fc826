/** Where the value that a processor is given comes from. */
export interface ProcessorContext {
  /** The physical control, such as `'Pad.LeftStick'`. */
  readonly control: string;
  /** `'keyboard'`, `'mouse'`, `'gamepad'`, or an added device's name in lower case. */
  readonly device: string;
  /** It is a pad's stick or axis, which drifts. */
  readonly isStick: boolean;
}

/**
 * Changes one binding's value in place. An axis has only `x`. It is not called at rest, and
 * should depend on nothing but its arguments.
 */
export type Processor = (value: { x: number; y: number }, context: ProcessorContext) => void;
