import type { MidiControls } from '../../model/controls/added-controls.js';
import { invalidOption } from '../../support/binding-error.js';
import { checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import type { Store } from '../../support/store.js';
import type { DeviceContext, DeviceDefinition } from '../contract/define-device.js';
import { createState, type PermissionStatus } from '../contract/device-state.js';
import { NOTE_ON, sendMessage } from './midi-messages.js';

export interface MidiOptions {
  /**
   * Hears only this channel, from 1 to 16, and sets lights on it. Defaults to all, with lights on
   * 1.
   */
  readonly channel?: number | undefined;
}

export interface MidiState {
  /** `'prompt'` waits for `request()`. With `'denied'` or `'unsupported'`, offer other controls. */
  readonly status: PermissionStatus;
  /** The names of the instruments that are plugged in. */
  readonly inputs: readonly string[];
  /** The names of the instruments that take messages. */
  readonly outputs: readonly string[];
}

export interface MidiActions {
  /** Asks for permission, while the status is `'prompt'`. It never throws. */
  request(this: void): void;
  /** Sends a message to the output of this name, or else to all. Returns whether one took it. */
  send(this: void, message: readonly number[], output?: string): boolean;
  /** Lights a pad's key, by sending its note. `color` is the pad's own number up to 127; 0 is off. */
  setLight(this: void, note: number, color: number, output?: string): boolean;
}

export type Midi = DeviceDefinition<MidiControls> & Store<MidiState> & MidiActions;

const MIDI_WAITING: MidiState = { status: 'waiting', inputs: [], outputs: [] };

const isWholeUpTo = (most: number, value: unknown) =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;

export function checkMidi(options: MidiOptions): void {
  checkOptions('MIDI', options, {
    channel: [(value) => value !== 0 && isWholeUpTo(16, value), 'a whole number from 1 to 16'],
  });
}

function midiControls(): MidiControls {
  const names = ['Note', 'Controller'].flatMap((kind) =>
    Array.from({ length: 128 }, (_, number) => [kind + number, 'button']),
  );
  return Object.fromEntries([...names, ['PitchBend', 'axis']]) as MidiControls;
}

const nameOf = (port: MIDIPort) => port.name || port.id;

function pluggedIn<Port extends MIDIPort>(ports: { forEach(visit: (port: Port) => void): void }) {
  const plugged: Port[] = [];
  ports.forEach((port) => port.state === 'connected' && plugged.push(port));
  return plugged;
}

function run(
  { connect }: DeviceContext<MidiControls>,
  navigator: Navigator,
  options: MidiOptions,
  show: (changes: Partial<MidiState>) => void,
): Omit<MidiActions, 'setLight'> & { stop(): void } {
  const unplugs = new Map<MIDIInput, () => void>();
  let access: MIDIAccess | undefined;
  let isAsking = false;
  let isStopped = false;

  function plugIn(port: MIDIInput): () => void {
    const { sender, disconnect } = connect(nameOf(port));
    const receive = sender.timed(({ data }: MIDIMessageEvent) => {
      const { channel } = options;
      if (!data || (channel && (data[0]! & 0x0f) !== channel - 1)) return;
      sendMessage(sender, data);
    });
    // A listener leaves `onmidimessage` to the game's synthesizer, but does not open the port.
    port.addEventListener('midimessage', receive);
    // On Windows another program may hold the port.
    port.open().catch(() => {});
    return () => {
      port.removeEventListener('midimessage', receive);
      unplugs.delete(port);
      disconnect();
    };
  }

  function followPorts(): void {
    const inputs = pluggedIn<MIDIInput>(access!.inputs);
    const outputs = pluggedIn<MIDIOutput>(access!.outputs);
    for (const [port, unplug] of unplugs) if (!inputs.includes(port)) unplug();
    for (const port of inputs) if (!unplugs.has(port)) unplugs.set(port, plugIn(port));
    show({ status: 'active', inputs: inputs.map(nameOf), outputs: outputs.map(nameOf) });
  }

  async function request(): Promise<void> {
    if (access || isAsking || isStopped) return;
    isAsking = true;
    show({ status: 'waiting' });
    try {
      access = await navigator.requestMIDIAccess();
    } catch (error) {
      const isRefusal = /^(NotAllowed|Security)Error$/.test(
        (error as Error | undefined)?.name ?? '',
      );
      if (!isStopped) show({ status: isRefusal ? 'denied' : 'unsupported' });
    }
    isAsking = false;
    if (!access || isStopped) return;
    access.addEventListener('statechange', followPorts);
    followPorts();
  }

  /** A player who has said yes before is not asked again, and nobody is asked unprompted. */
  async function recallPermission(): Promise<void> {
    const { state = 'prompt' } =
      (await navigator.permissions?.query({ name: 'midi' }).catch(() => undefined)) ?? {};
    if (state === 'granted') await request();
    else if (!access && !isAsking && !isStopped) show({ status: state });
  }

  void recallPermission();
  return {
    request: () => void request(),
    send(message, name) {
      let isSent = false;
      for (const port of access ? pluggedIn<MIDIOutput>(access.outputs) : []) {
        if (name !== undefined && name !== nameOf(port)) continue;
        try {
          port.send(message);
          isSent = true;
        } catch (error) {
          // A port can go away before the page hears of it. A malformed message is the game's fault.
          if ((error as Error).name !== 'InvalidStateError') throw error;
        }
      }
      return isSent;
    },
    stop() {
      isStopped = true;
      access?.removeEventListener('statechange', followPorts);
      for (const unplug of unplugs.values()) unplug();
    },
  };
}

/** The `Midi.*` controls of every instrument that is or gets plugged in, for `manager.addDevice`. */
export function createMidi(options: MidiOptions = {}): Midi {
  if (DEV) checkMidi(options);
  const [state, update] = createState(MIDI_WAITING);
  let running: ReturnType<typeof run> | undefined;
  const send: MidiActions['send'] = (message, output) => !!running?.send(message, output);
  return {
    ...state,
    name: 'Midi',
    controls: midiControls(),
    start(context) {
      const { services, view } = context;
      if (!view?.navigator.requestMIDIAccess)
        return update(services.transaction, { status: 'unsupported' });
      running = run(context, view.navigator, options, (changes) =>
        update(services.transaction, changes),
      );
      return () => {
        running?.stop();
        running = undefined;
        update(services.transaction, MIDI_WAITING);
      };
    },
    request: () => running?.request(),
    send,
    setLight(note, color, output) {
      if (DEV && !(isWholeUpTo(127, note) && isWholeUpTo(127, color))) {
        const problem = `Cannot light note ${note} with color ${color}. Pass whole numbers from 0 to 127.`;
        throw invalidOption(problem);
      }
      return send([NOTE_ON + (options.channel ?? 1) - 1, note, color], output);
    },
  };
}
