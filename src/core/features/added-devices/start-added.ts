import type { DeviceContext, StartedDevice } from '../../devices/contract/define-device.js';
import type { DeviceRun } from '../../devices/contract/run-device.js';
import { emit } from './emit.js';
import { createSetPresent, type PresenceHost } from './set-present.js';

/** Starts a game's device, which may emit by name, start late and take messages. */
export function startAdded(
  host: PresenceHost,
  context: DeviceContext,
  { record, own, attempt, isStopped }: DeviceRun,
): unknown {
  function adopt(started: StartedDevice<never>): void {
    const { stop, output } = typeof started === 'function' ? { stop: started } : (started ?? {});
    if (stop) own(stop);
    if (!output) return;
    record.send = (message) => {
      if (!isStopped()) attempt(output, message as never);
      return !isStopped();
    };
  }

  const started = record.definition.start({
    ...context,
    emit: (control, x, y) => !isStopped() && emit(context.sender, control, x, y),
    connect(id: string, options?: object) {
      const unit = context.connect(id, options);
      return { ...unit, emit: (control, x, y) => emit(unit.sender, control, x, y) };
    },
    setPresent: createSetPresent(host, own, isStopped),
  });
  return started instanceof Promise ? started.then(adopt) : adopt(started);
}
