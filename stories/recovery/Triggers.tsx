import { useEffect, useRef, useState, type ComponentProps } from 'react';
import {
  useEngineError,
  useGameLoop,
  usePlayers,
  useWatchAudio,
  useWatchGpuDevice,
  useWatchWorker,
} from 'react-game-input';
import { plugSimulatedPad } from '../support/simulated-pad.js';
import { loseContext, startFragileWorker } from './failures.js';

const OUTAGE_MS = 3000;

const Trigger = (props: ComponentProps<'button'>) => (
  <button type="button" className="rgi-button" data-theme="dark" {...props} />
);

/** Runs anything that may throw or reject. */
export function Guarded({ run, children }: { run: () => unknown; children: string }) {
  const { guard } = useEngineError();
  return <Trigger onClick={guard(run)}>{children}</Trigger>;
}

export function LoseContext() {
  const lose = () => setTimeout(loseContext(document.querySelector('canvas')!), OUTAGE_MS);
  return <Trigger onClick={lose}>Lose the WebGL context</Trigger>;
}

/** A page cannot make a real device fail, so this one has only its `lost` promise. */
function createDevice() {
  const { promise, resolve } = Promise.withResolvers<{ reason: string; message: string }>();
  return {
    lost: promise,
    lose: () => resolve({ reason: 'unknown', message: 'The driver reset.' }),
  };
}

export function LoseDevice() {
  const [device, setDevice] = useState(createDevice);
  useWatchGpuDevice(device, { onLost: () => setTimeout(() => setDevice(createDevice), OUTAGE_MS) });
  return <Trigger onClick={device.lose}>Lose the GPU device</Trigger>;
}

export function SuspendAudio() {
  const [audio, setAudio] = useState<AudioContext>();
  useWatchAudio(audio);
  useEffect(() => () => void audio?.close(), [audio]);
  async function suspend() {
    const context = new AudioContext();
    await context.suspend();
    setAudio(context);
  }
  return <Trigger onClick={suspend}>Suspend the sound</Trigger>;
}

export function UnplugPad() {
  const pad = useRef<ReturnType<typeof plugSimulatedPad>>(undefined);
  const timers = useRef<number[]>([]);
  const stop = () => {
    timers.current.splice(0).forEach(clearTimeout);
    pad.current?.unplug();
  };
  useEffect(() => stop, []);
  function play() {
    const plugIn = () => (pad.current = plugSimulatedPad());
    stop();
    plugIn();
    timers.current = [
      window.setTimeout(() => pad.current!.move('LeftStick', 1, 0), 100),
      window.setTimeout(() => pad.current!.unplug(), 900),
      window.setTimeout(plugIn, 900 + OUTAGE_MS),
    ];
  }
  return <Trigger onClick={play}>Fly with a pad and unplug it</Trigger>;
}

/** Seats two identical pads, unplugs both, and brings them back. Then the first one presses. */
export function UnplugTwins() {
  usePlayers({ max: 2 });
  const pads = useRef<ReturnType<typeof plugSimulatedPad>[]>([]);
  const timers = useRef<number[]>([]);
  const unplug = () => pads.current.splice(0).forEach((pad) => pad.unplug());
  const stop = () => {
    timers.current.splice(0).forEach(clearTimeout);
    unplug();
  };
  useEffect(() => stop, []);
  function play() {
    const plugIn = () => pads.current.push(plugSimulatedPad(), plugSimulatedPad());
    const press = (index: number) => pads.current[index]!.press('West');
    stop();
    plugIn();
    timers.current = [
      window.setTimeout(press, 200, 0),
      window.setTimeout(press, 600, 1),
      window.setTimeout(unplug, 1200),
      window.setTimeout(plugIn, 1200 + OUTAGE_MS),
      window.setTimeout(press, 1200 + 2 * OUTAGE_MS, 0),
      window.setTimeout(press, 1200 + 4 * OUTAGE_MS, 1),
    ];
  }
  return <Trigger onClick={play}>Seat two pads and unplug them</Trigger>;
}

export function CrashWorker() {
  const worker = useRef<Worker>(null);
  useEffect(() => {
    const started = (worker.current = startFragileWorker());
    return () => started.terminate();
  }, []);
  useWatchWorker(worker);
  return <Trigger onClick={() => worker.current!.postMessage('go')}>Throw in a worker</Trigger>;
}

export function BreakLoop({ isBroken, onBreak }: { isBroken?: boolean; onBreak?: () => void }) {
  const isArmed = useRef(false);
  useGameLoop(() => {
    if (isBroken || isArmed.current) throw new TypeError('enemy.target is undefined');
  });
  return <Trigger onClick={onBreak ?? (() => (isArmed.current = true))}>Throw in the loop</Trigger>;
}
