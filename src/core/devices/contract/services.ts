import type { Runtime } from '../../runtime/runtime.js';

type Part<Name extends keyof Runtime, Members extends keyof Runtime[Name]> = Readonly<
  Pick<Runtime[Name], Members>
>;

/** What a built-in device may use of the rest of the manager. */
export interface DeviceServices {
  readonly transaction: Part<'transaction', 'timers' | 'clock' | 'heardUntil' | 'run' | 'defer'>;
  readonly scheduler: Part<'scheduler', 'sync' | 'setHasPads'>;
  readonly router: Part<'router', 'modifiers' | 'addFilter' | 'cancelAll' | 'cancelUnit'>;
  readonly routes: Part<'routes', 'barriers' | 'sourcesOf'>;
  readonly units: Part<'units', 'keyboard' | 'mouse'>;
  readonly preferences: Runtime['preferences'];
}

/** Whether a key is down, whoever hears it. */
export const isKeyHeld = ({ units }: DeviceServices, key: string): boolean =>
  !!units.keyboard.signals.get(key)?.down;

/** Whether a binding would prevent this control's default, were nothing in its way. */
export const isWanted = ({ routes, router }: DeviceServices, control: string): boolean =>
  routes
    .sourcesOf(control)
    .some(
      ({ action: { activation, definition }, modifiers }) =>
        !activation.isPassive &&
        definition.options.preventDefault !== false &&
        !(modifiers & ~router.modifiers),
    );
