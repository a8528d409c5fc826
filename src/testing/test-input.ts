import type { Environment } from '../core/devices/page/environment.js';
import { GameTarget } from '../core/devices/page/target.js';
import { emit } from '../core/features/added-devices/emit.js';
import { errorFeedOf } from '../core/features/error-feed/error-feed.js';
import type { Parts } from '../core/features/parts.js';
import { createEngine, type Engine } from '../core/manager/engine.js';
import type { InputManager, InputManagerOptions } from '../core/manager/manager-types.js';
import { managerOf } from '../core/manager/manager.js';
import { withStorage } from '../core/manager/storage.js';
import { charControl, usKeyOf } from '../core/model/controls/keys.js';
import type { Checked, Control, ControlText } from '../core/model/controls/names.js';
import { parseControl } from '../core/model/controls/parse.js';
import {
  LEFT,
  UP,
  VERTICAL,
  deviceNameOf,
  resolveControl,
} from '../core/model/controls/resolve.js';
import { bindingError, invalidOption } from '../core/support/binding-error.js';
import { Actor } from './act.js';
import { ManualClock } from './manual-clock.js';
import { landFinger, type TestFinger } from './test-finger.js';
import { connectTestGamepad, type TestGamepad, type TestGamepadOptions } from './test-gamepad.js';

export interface TestInputOptions extends InputManagerOptions {
  /** The frames that `advance` runs for each second. Defaults to 60. */
  readonly fps?: number;
}

type ChordAction = <const Given extends ControlText>(chord: Checked<Given>) => void;

/** A started manager on a manual clock, with simulated devices. */
export interface TestInput {
  /** Pass it to `<InputProvider manager>`. */
  readonly manager: InputManager;
  /** The manual clock, in ms from 0. */
  readonly now: number;
  /** Whether anything is waiting for an animation frame. */
  readonly needsFrame: boolean;
  /** Presses a key, a mouse button or an added device's button. A chord goes down in order. */
  readonly press: ChordAction;
  /** Releases them, last first. */
  readonly release: ChordAction;
  readonly tap: ChordAction;
  /** Sets a control's value: `Mouse.Position`, a distance for `Mouse.Move`, an added device's axis. */
  move(this: void, control: Control, x: number, y?: number): void;
  /** Makes touch the device in use, as a tap on the game does. */
  touch(this: void): void;
  /** Puts a finger on an on-screen control or any other element, by default at its centre. */
  touch(this: void, element: Element, x?: number, y?: number): TestFinger;
  connectGamepad(this: void, options?: TestGamepadOptions): TestGamepad;
  /** Moves the clock on, and runs the frames, loops and timers in that time: at least one frame. */
  advance(this: void, ms: number): void;
  /** Moves the clock on with no frame, as a slow frame does. */
  stall(this: void, ms: number): void;
  /** The window loses the focus, which cancels what is held. */
  blur(this: void): void;
  focus(this: void): void;
  /** Stops the manager and removes its listeners. */
  dispose(this: void): void;
}

/** The other name of a key on a US layout: its character, or a character's key. */
function codeAndCharOf(control: string): [code: string, char: string] {
  const code = usKeyOf(control);
  if (code !== control) return [code, control];
  const character = control === 'Space' ? ' ' : /^(?:Key|Digit)(.)$/.exec(control)?.[1];
  return [control, character ? charControl(character) : ''];
}

function send(engine: Parts, name: string, x: number, y: number): void {
  const { transaction } = engine;
  if (transaction.callbackDepth) return transaction.defer(() => send(engine, name, x, y));
  const device = deviceNameOf(name);
  const part = resolveControl(name, engine.units.lookup)?.parts[0];
  const sender = engine.devices.find(device || 'Keyboard')?.sender;
  if (!sender || !part) return;
  if (!device) {
    const [code, char] = codeAndCharOf(part.control);
    const key = sender.control(code);
    sender.time = engine.transaction.clock.now();
    if (!key.signal.down) key.report.char = char;
    key.report.x = Number.isFinite(x) ? x : 0;
    return key.sendIfChanged();
  }
  if (name === 'Mouse.Position') Object.assign(engine.page.pointer, { x, y });
  const amount = part.sides === LEFT || part.sides === UP ? -x : x;
  const isVertical = (part.sides | VERTICAL) === VERTICAL;
  emit(
    sender,
    part.control.slice(device.length + 1),
    isVertical ? 0 : amount,
    isVertical ? amount : y,
  );
}

/** Makes a rig for tests. It saves nothing unless it is given a `storageKey` or a `storage`. */
export function createTestInput({
  fps = 60,
  onError,
  ...options
}: TestInputOptions = {}): TestInput {
  const clock = new ManualClock();
  const actor = new Actor();
  const slots: (Gamepad | null)[] = [];
  const environment: Environment = {
    clock,
    getGamepads: () => slots,
    hasFocus: () => true,
    adoptReact: actor.adoptReact,
  };
  const peers = new Set<Engine>();
  const target = new GameTarget(options.target);
  const root = withStorage(
    createEngine(target, { environment, peers, storage: options.storage }),
    options,
  );
  if (onError) errorFeedOf(root).listeners.add(onError);
  const dispose = root.lifecycle.start();

  /** A game may have providers of its own inside the rig's, each with a manager. */
  const forEachEngine = (work: (engine: Parts) => void) =>
    actor.run(() => Array.from(peers).forEach(work));

  function set(names: readonly string[], x: number, y = 0): void {
    for (const name of names) {
      if (deviceNameOf(name) === 'Pad') {
        throw invalidOption(`"${name}" needs a pad. Use rig.connectGamepad().press("${name}").`);
      }
      if (![root, ...peers].some((engine) => resolveControl(name, engine.units.lookup))) {
        throw bindingError(
          'unknown-control',
          `No device has the control "${name}". Add its device first.`,
        );
      }
      forEachEngine((engine) => {
        const { page } = engine;
        if (page.isAway && x && !deviceNameOf(name)) page.comeBack(true);
        // Of several embedded games, only the one that has the focus gets input.
        if (!page.element || page.hasFocus || !environment.lastFocused?.hasFocus)
          send(engine, name, x, y);
      });
    }
  }

  function checkTime(ms: number): void {
    if (!(ms >= 0 && ms < Infinity))
      throw invalidOption(`Cannot move the clock by ${ms}. Pass milliseconds from 0.`);
  }

  const fingers = new Set<number>();
  function touch(...given: [element?: Element, x?: number, y?: number]): TestFinger | void {
    const [element, x = 0, y = 0] = given;
    if (given.length) return landFinger((work) => actor.run(work), fingers, element!, x, y);
    forEachEngine(({ page }) => {
      if (page.isAway) page.comeBack(true);
      page.noticeTouch();
    });
  }

  const press = (chord: string) => set(parseControl(chord).split('+'), 1);
  const release = (chord: string) => set(parseControl(chord).split('+').reverse(), 0);

  return {
    manager: managerOf(root),
    get now() {
      return clock.time;
    },
    get needsFrame() {
      return clock.hasFrameRequest;
    },
    press,
    release,
    tap(chord: string) {
      press(chord);
      release(chord);
    },
    move: (control, x, y) => set([parseControl(control)], x, y),
    touch: touch as TestInput['touch'],
    connectGamepad: (padOptions = {}) =>
      connectTestGamepad(
        slots,
        () => forEachEngine((engine) => engine.scheduler.sync(true)),
        () => clock.time,
        padOptions,
      ),
    advance(ms) {
      checkTime(ms);
      const start = clock.time;
      const frames = Math.max(1, Math.round((ms * fps) / 1000));
      for (let frame = 1; frame <= frames; frame++) {
        clock.time = start + (ms * frame) / frames;
        if (clock.hasFrameRequest) actor.run(() => clock.runFrame());
      }
    },
    stall(ms) {
      checkTime(ms);
      clock.time += ms;
    },
    blur: () => forEachEngine(({ page }) => page.goAway()),
    focus: () =>
      forEachEngine(({ page }) => page.comeBack(!page.element || environment.lastFocused === page)),
    dispose: () => actor.run(dispose),
  };
}
