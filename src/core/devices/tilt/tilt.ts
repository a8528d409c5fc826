import { TILT_CONTROLS } from '../../model/controls/added-controls.js';
import { MILLISECONDS, POSITIVE, checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import type { Store } from '../../support/store.js';
import type { DeviceContext, DeviceDefinition } from '../contract/define-device.js';
import { createState, type PermissionStatus } from '../contract/device-state.js';

export interface TiltOptions {
  /** The degrees from the centre that give a full lean. Defaults to 25. */
  readonly range?: number | undefined;
  /** The time constant of the low-pass filter, in ms. Defaults to 60. */
  readonly smoothing?: number | undefined;
}

export interface TiltState {
  /** `'prompt'` waits for `request()`. With `'denied'` or `'unsupported'`, offer other controls. */
  readonly status: PermissionStatus;
}

export interface TiltActions {
  /** Asks for permission. Call it from a tap while the status is `'prompt'`. It never throws. */
  request(this: void): void;
  /** Makes the way that the device is held now the centre. The first reading does that too. */
  recenter(this: void): void;
}

export type Tilt = DeviceDefinition<typeof TILT_CONTROLS> & Store<TiltState> & TiltActions;

interface SensorWindow extends Window {
  readonly DeviceOrientationEvent?: { requestPermission?(): Promise<PermissionState> };
}

const TILT_WAITING: TiltState = { status: 'waiting' };

const RADIANS = /* @__PURE__ */ (() => Math.PI / 180)();
/** The filter stops this near its goal, so that a still device emits nothing. */
const SETTLED = 0.001;
/** A frame without `allow` gets permission and then no event at all, so only silence tells. */
const PATIENCE_MS = 1500;

export function checkTilt(options: TiltOptions): void {
  checkOptions('tilt', options, {
    range: POSITIVE,
    smoothing: MILLISECONDS,
  });
}

function run(
  { sender, services, listen, poll }: DeviceContext<typeof TILT_CONTROLS>,
  view: SensorWindow,
  options: TiltOptions,
  show: (status: PermissionStatus) => void,
): TiltActions & { stop(): void } {
  const api = view.DeviceOrientationEvent!;
  const control = sender.control('Lean');
  const { report: next, signal: lean } = control;
  /** Which way is downhill, in the device's own axes: x right, y up and z into the screen. */
  const gravity = { x: 0, y: 0, z: 1 };
  const centre = { roll: 0, pitch: 0, isSet: false };
  const filter = { time: 0 };
  let hasReading = false;
  let hasNoSensor = false;
  let isStopped = false;
  const silence = { at: 0, run: () => show('unsupported') };

  function awaitReading(): void {
    if (isStopped || hasReading) return;
    if (hasNoSensor) return show('unsupported');
    silence.at = services.transaction.clock.now() + PATIENCE_MS;
    services.transaction.timers.start(silence);
  }

  // Sensors go quiet when the device is still, so the filter runs on frames, not on their events.
  function step(): void {
    // An iPad counts `screen.orientation` from landscape, but its sensors from portrait.
    const turn = (view.orientation ?? view.screen.orientation?.angle ?? 0) * RADIANS;
    const right = gravity.x * Math.cos(turn) - gravity.y * Math.sin(turn);
    const up = gravity.x * Math.sin(turn) + gravity.y * Math.cos(turn);
    const roll = Math.asin(Math.max(-1, Math.min(1, right)));
    const pitch = Math.atan2(-up, gravity.z);
    const { range = 25, smoothing = 60 } = options;
    const elapsed = sender.time - filter.time;
    const weight = centre.isSet && smoothing ? 1 - Math.exp(-elapsed / smoothing) : 1;
    if (!centre.isSet) Object.assign(centre, { roll, pitch, isSet: true });
    const nod = Math.atan2(Math.sin(pitch - centre.pitch), Math.cos(pitch - centre.pitch));
    const x = Math.max(-1, Math.min(1, (roll - centre.roll) / (range * RADIANS)));
    const y = Math.max(-1, Math.min(1, nod / (range * RADIANS)));
    filter.time = sender.time;
    next.x = Math.abs(x - lean.x) < SETTLED ? x : lean.x + (x - lean.x) * weight;
    next.y = Math.abs(y - lean.y) < SETTLED ? y : lean.y + (y - lean.y) * weight;
    // Rounding leaves a trace on an axis that has not moved.
    if (Math.abs(next.x) < SETTLED && Math.abs(x) < SETTLED) next.x = 0;
    if (Math.abs(next.y) < SETTLED && Math.abs(y) < SETTLED) next.y = 0;
    control.sendIfChanged();
  }

  listen(view, 'deviceorientation', ({ beta, gamma }) => {
    // A computer with no sensor sends one event of nulls.
    hasNoSensor = beta === null || gamma === null || !Number.isFinite(beta + gamma);
    if (beta === null || gamma === null || hasNoSensor) return hasReading || show('unsupported');
    // The angles flip when the device stands upright. The direction of gravity does not.
    gravity.x = Math.cos(beta * RADIANS) * Math.sin(gamma * RADIANS);
    gravity.y = -Math.sin(beta * RADIANS);
    gravity.z = Math.cos(beta * RADIANS) * Math.cos(gamma * RADIANS);
    if (hasReading) return undefined;
    hasReading = true;
    services.transaction.timers.stop(silence);
    step();
    poll(step);
    return show('active');
  });
  show(api.requestPermission ? 'prompt' : 'waiting');
  if (!api.requestPermission) awaitReading();

  return {
    request() {
      if (hasReading || !api.requestPermission) return;
      const answer = (status: PermissionStatus) => isStopped || hasReading || show(status);
      services.transaction.timers.stop(silence);
      show('waiting');
      api.requestPermission().then(
        (permission) => (permission === 'granted' ? awaitReading() : answer('denied')),
        // It was not asked from a tap, so it can be asked again.
        () => answer('prompt'),
      );
    },
    recenter: () => void (centre.isSet = false),
    stop() {
      isStopped = true;
      services.transaction.timers.stop(silence);
    },
  };
}

/** The `Tilt.Lean` control, for `manager.addDevice`. It points where a marble on the screen would roll. */
export function createTilt(options: TiltOptions = {}): Tilt {
  if (DEV) checkTilt(options);
  const [state, update] = createState(TILT_WAITING);
  let running: ReturnType<typeof run> | undefined;
  return {
    ...state,
    name: 'Tilt',
    controls: TILT_CONTROLS,
    start(context) {
      const { services } = context;
      const view: SensorWindow | undefined = context.view;
      const show = (status: PermissionStatus) => update(services.transaction, { status });
      if (!view?.DeviceOrientationEvent) return show('unsupported');
      running = run(context, view, options, show);
      return () => {
        running?.stop();
        running = undefined;
        show('waiting');
      };
    },
    request: () => running?.request(),
    recenter: () => running?.recenter(),
  };
}
