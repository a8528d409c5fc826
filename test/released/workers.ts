import { useWorkerInput, type RumbleStatus } from 'react-game-input';
import { connectWorker, receiveInput, type WorkerInput } from 'react-game-input/worker';
import { layer, manager } from './manager.js';
import { hero, onAction, play, type Hero } from './maps.js';
import { match, read, worker, type Stop } from './support.js';

declare const port: MessagePort;

class Relay extends EventTarget {
  postMessage(_message: unknown, _transfer: Transferable[]): void {}
}
connectWorker(manager, new Relay(), hero);
read<Stop>(connectWorker(manager, port, hero));
connectWorker(manager, worker, hero, {
  sharedMemory: true,
  layer,
  global: true,
  player: 0,
  priority: 1,
  onPress: { jump: onAction },
  onRelease: { jump: onAction },
  onCancel: { jump: onAction },
  onChange: { move: onAction },
  toWorld: (at) => at,
});

export function useBridge(): void {
  useWorkerInput(null, hero);
  useWorkerInput(worker, hero, {
    sharedMemory: false,
    enabled: true,
    global: true,
    player: 0,
    priority: 1,
    onPress: { jump: onAction },
    onRelease: { jump: onAction },
    onCancel: { jump: onAction },
    onChange: { move: onAction },
    toWorld: (at) => at,
  });
}

function run(input: WorkerInput<Hero>): void {
  play(input);
  input.reportError('anything');
  read<Promise<RumbleStatus>[]>([input.rumble(), input.rumble([{ strong: 1 }])]);
  match(input.transport, { 'shared-memory': 0, message: 0 });
}
void receiveInput(hero).then(run);
void receiveInput(hero, { player: 0, port, toWorld: (at) => at }).then(run);
