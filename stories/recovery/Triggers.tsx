import { useEffect, useRef, useState, type ComponentProps } from 'react';
import {
  useEngineError,
  useGameLoop,
  usePlayers,
  useWatchAudio,
  useWatchGpuDevice,
  useWatchWorker,
} from 'react-game-input';
import { Badge } from '../support/index.js';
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

/** Seats two players, and says who has joined. */
export function Seats() {
  const { players } = usePlayers({ max: 2 });
  return <Badge>{players.length} of 2 players seated</Badge>;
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
