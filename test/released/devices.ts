import {
  defineDevice,
  useDevice,
  useGamepad,
  useGamepads,
  useKeyboard,
  useLastDevice,
  useMidi,
  usePointer,
  usePointerLock,
  useRumble,
  useTilt,
  useTouch,
} from 'react-game-input';
import type {
  Control,
  DeviceContext,
  DeviceControls,
  DeviceDefinition,
  GamepadState,
  Key,
  KeyboardState,
  LastDevice,
  PadFamily,
  PointerState,
  RumbleEffect,
  RumbleStatus,
} from 'react-game-input';
import {
  createMidi,
  createPointerLock,
  createTilt,
  getFingers,
  getLastDevice,
  rumble,
  sendToDevice,
  touchDevice,
} from 'react-game-input/core';
import { manager } from './manager.js';
import {
  element,
  match,
  read,
  ref,
  signal,
  unreachable,
  type Failure,
  type Maybe,
  type Modifiers,
  type Point,
  type Stop,
} from './support.js';

const controls = {
  Horn: 'button',
  Steer: 'axis',
  Hat: 'vector',
  Dial: 'delta',
  Spot: 'point',
} as const;

declare module 'react-game-input' {
  interface DeviceControls {
    Tractor: typeof controls;
  }
}
read<Control[]>(['Tractor.Horn', 'Tractor.SteerPositive', 'Tractor.HatUp']);
read<(keyof DeviceControls)[]>(['Midi', 'Mouse', 'Tilt', 'Touch', 'Tractor']);

function start({
  emit,
  cancel,
  connect,
  poll,
  fail,
  element: root,
}: DeviceContext<typeof controls>) {
  const unit = connect('left');
  read<boolean[]>([emit('Horn'), emit('Horn', true), emit('Hat', 1, 0), unit.emit('Steer', 0.5)]);
  read<Stop[]>([cancel, unit.cancel, unit.disconnect]);
  read<Maybe<HTMLElement>>(root);
  poll(() => fail(new Error('Stalled')));
  return { stop() {}, output: (message: string) => message.length };
}
const definition: DeviceDefinition<typeof controls, string> = { name: 'Tractor', controls, start };
const tractor = defineDevice(definition);
defineDevice({ name: 'Quiet', controls, start() {} });
defineDevice({
  name: 'Slow',
  controls,
  start:
    async ({ emit }) =>
    () =>
      void emit('Horn', 0),
});
read<Stop[]>([manager.addDevice(tractor), manager.addDevice(touchDevice)]);
read<boolean>(sendToDevice(manager, tractor, 'honk'));

const effect: RumbleEffect = { duration: 100, strong: 1, weak: 1, leftTrigger: 1, rightTrigger: 1 };
function onRumbled(status: RumbleStatus): void {
  switch (status) {
    case 'complete':
    case 'stopped':
    case 'unsupported':
      return;
    default:
      unreachable(status);
  }
}
void rumble(manager).then(onRumbled);
void rumble(manager, [effect, {}], { pad: manager.gamepads[0], player: 0, signal });

const onFamily = (family: PadFamily) =>
  match(family, { xbox: 0, playstation: 0, nintendo: 0, generic: 0 });
const onLast = (last: LastDevice) =>
  read<{ device: Maybe<string>; family: Maybe<PadFamily> }>(last);
onLast(getLastDevice(manager));
onLast(getLastDevice(manager, { player: 0 }));
type Fingers = readonly (Point & { id: number })[];
read<Fingers>(getFingers(manager));

const midi = createMidi({ channel: 1 });
const tilt = createTilt({ range: 30, smoothing: 50 });
const lock = createPointerLock({
  filterSpikes: true,
  fullscreen: true,
  lockOnClick: true,
  raw: true,
  target: element,
  onUnlock: ({ reason }) => match(reason, { escape: 0, blur: 0, removed: 0, unlock: 0 }),
});
for (const device of [midi, tilt, lock, createMidi(), createTilt(), createPointerLock()])
  read<Stop[]>([manager.addDevice(device), device.subscribe(() => {})]);
read<Stop[]>([midi.request, tilt.request, tilt.recenter, lock.lock, lock.unlock]);
read<boolean[]>([
  midi.send([144, 60, 1]),
  midi.send([144], 'out'),
  midi.setLight(60, 5),
  midi.setLight(60, 5, 'out'),
]);

export function useDevices(): void {
  const added = useDevice(tractor, { enabled: true });
  read<[Maybe<Failure>, boolean]>([added.error, added.send('honk')]);
  useDevice(touchDevice);

  const keyboard: KeyboardState = useKeyboard();
  read<{ held: ReadonlySet<Key>; modifiers: Modifiers }>(keyboard);
  read<boolean>(useKeyboard(({ isHeld }) => isHeld('Mod')));

  const pointer: PointerState = usePointer();
  read<{ canvas: Point; client: Point; element: Point; inside: boolean }>(pointer);
  read<Record<'left' | 'middle' | 'right' | 'back' | 'forward', boolean>>(usePointer(ref).buttons);
  read<boolean[]>([usePointer(ref, ({ inside }) => inside), usePointer(({ inside }) => inside)]);

  const pad: GamepadState = useGamepad();
  read<{
    id: string;
    index: number;
    connected: boolean;
    leftStick: Point;
    rightStick: Point;
    raw: { buttons: readonly number[]; axes: readonly number[] };
  }>(pad);
  read<
    Record<
      | 'South'
      | 'East'
      | 'West'
      | 'North'
      | 'LeftBumper'
      | 'RightBumper'
      | 'LeftTrigger'
      | 'RightTrigger'
      | 'Select'
      | 'Start'
      | 'LeftStickPress'
      | 'RightStickPress'
      | 'DPadUp'
      | 'DPadDown'
      | 'DPadLeft'
      | 'DPadRight'
      | 'Home',
      { held: boolean; value: number }
    >
  >(useGamepad(1).buttons);
  read<boolean[]>([
    useGamepad(1, ({ connected }) => connected),
    useGamepad(({ connected }) => connected),
  ]);
  read<readonly { id: string; index: number; family: PadFamily }[]>(useGamepads());
  onFamily(pad.family);
  void pad.rumble(effect, { signal }).then(onRumbled);
  void useRumble({ player: 0 }).rumble([effect], { signal }).then(onRumbled);
  void useRumble().rumble();
  useRumble().stop();
  onLast(useLastDevice());
  onLast(useLastDevice({ player: 0 }));
  read<Fingers[]>([useTouch(), useTouch({ enabled: true })]);

  const piano = useMidi({ channel: 1, enabled: true });
  const lean = useTilt({ range: 30, smoothing: 50, enabled: true });
  const mouse = usePointerLock({
    enabled: true,
    filterSpikes: true,
    fullscreen: true,
    lockOnClick: true,
    raw: true,
    target: ref,
    onUnlock: ({ reason }) => match(reason, { escape: 0, blur: 0, removed: 0, unlock: 0 }),
  });
  read<Stop[]>([piano.request, lean.request, lean.recenter, mouse.lock, mouse.unlock]);
  read<boolean[]>([piano.send([144], 'out'), piano.setLight(60, 5, 'out')]);
  read<{ inputs: readonly string[]; outputs: readonly string[] }[]>([useMidi(), midi.getState()]);
  for (const { status } of [piano, useTilt(), midi.getState(), tilt.getState()])
    match(status, { prompt: 0, waiting: 0, active: 0, denied: 0, unsupported: 0 });
  for (const { status, isRaw } of [usePointerLock(), lock.getState()])
    match(status, {
      unlocked: 0,
      requesting: 0,
      locked: isRaw,
      cooldown: 0,
      denied: 0,
      unsupported: 0,
    });
}
