import { Mask } from '../../runtime/routing/mask.js';
import { RESERVE, type FilterVerdict, type Routed } from '../../runtime/routing/route.js';
import { FLAG, FUNCTION, checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import { isBrowser } from '../../support/globals.js';
import { isObject } from '../../support/predicates.js';
import type { Store } from '../../support/store.js';
import type { DeviceContext, DeviceDefinition } from '../contract/define-device.js';
import { createState } from '../contract/device-state.js';
import { isOnPageControl, originOf } from '../page/page-controls.js';
import { enterFullscreen } from './fullscreen.js';
import { isForGood } from './refusal.js';
import { SpikeFilter } from './spike-filter.js';

/** The player pressed Escape, the window lost the focus, the element left the page, or the game called `unlock`. */
export type UnlockReason = 'escape' | 'blur' | 'removed' | 'unlock';

export interface PointerLockOptions {
  /** The element to lock to, or a ref to it. Defaults to the manager's target, or else the body. */
  readonly target?: HTMLElement | { readonly current: HTMLElement | null } | undefined;
  /** A click on the game locks, unless it is on a page control. Defaults to `true`. */
  readonly lockOnClick?: boolean | undefined;
  /** Asks for movement without the system's acceleration, where there is that. Defaults to `true`. */
  readonly raw?: boolean | undefined;
  /** Drops a lone huge movement, and delays the start of a sudden flick by one event. Defaults to `true`. */
  readonly filterSpikes?: boolean | undefined;
  /** Locking also goes fullscreen, with keyboard lock where the browser has it. Defaults to `false`. */
  readonly fullscreen?: boolean | undefined;
  /** Called once for each loss of the lock: the moment to pause. */
  readonly onUnlock?: ((event: { readonly reason: UnlockReason }) => unknown) | undefined;
}

export interface PointerLockState {
  /** `'cooldown'` is the 1250 ms after Escape in which Chromium refuses. After `'denied'` it can be asked for again. */
  readonly status: 'unlocked' | 'requesting' | 'locked' | 'cooldown' | 'denied' | 'unsupported';
  /** It is locked, and the movement is free of the system's acceleration. */
  readonly isRaw: boolean;
}

export interface PointerLockActions {
  /** Call it from a click or a key. In the cooldown it waits for the end. It never throws. */
  lock(this: void): void;
  /** Ends the lock, with the reason `'unlock'`. */
  unlock(this: void): void;
}

export type PointerLock = DeviceDefinition & Store<PointerLockState> & PointerLockActions;

const UNLOCKED: PointerLockState = { status: 'unlocked', isRaw: false };

/** Chromium refuses for 1250 ms, counted from a little before the page hears of the loss. */
const COOLDOWN_MS = 1250;
/** Some browsers send the key-down of the unlocking Escape after the loss. */
const LATE_ESCAPE_MS = 100;

export function checkPointerLock(options: PointerLockOptions): void {
  checkOptions('pointer lock', options, {
    target: [isObject, 'an element or a ref'],
    lockOnClick: FLAG,
    raw: FLAG,
    filterSpikes: FLAG,
    fullscreen: FLAG,
    onUnlock: FUNCTION,
  });
}

function run(
  { page, services, listen, element: gameElement }: DeviceContext,
  view: Window,
  options: PointerLockOptions,
  show: (state: PointerLockState) => void,
): PointerLockActions & { stop(): void } {
  const { document } = view;
  const spikes = new SpikeFilter(view);
  let status: PointerLockState['status'] | 'stopped';
  let element: HTMLElement | undefined;
  let isRaw = false;
  let isWanted = false;
  let hasPromise = false;
  let hasLocked = false;
  /** The frame may never lock, so the mouse stays with its bindings. */
  let isForbidden = false;
  let ownReason: UnlockReason | undefined;
  let escapedAt = -Infinity;
  const mouseMask = new Mask({ devices: ['mouse'] });
  let leaveFullscreen: (() => void) | undefined;

  const cooldown = {
    at: 0,
    run() {
      setStatus('unlocked');
      if (isWanted) lock();
    },
  };

  function chosen(): HTMLElement | undefined {
    const { target } = options;
    return (target && ('current' in target ? target.current : target)) ?? gameElement;
  }

  const holdsLock = () =>
    !!element && (element.getRootNode() as Document).pointerLockElement === element;

  function setStatus(next: PointerLockState['status']): void {
    status = next;
    services.transaction.run(() => {
      if (next === 'locked' || isForbidden) services.routes.barriers.delete(mouseMask);
      else services.routes.barriers.add(mouseMask);
      show({ status: next, isRaw: isRaw && next === 'locked' });
    });
  }

  function deny(error?: unknown): void {
    if (status !== 'requesting') return;
    isForbidden = !hasLocked && isForGood(error, view);
    setStatus('denied');
  }

  function request(raw: boolean): void {
    const refuse = (error: unknown) => {
      if (status !== 'requesting' && status !== 'denied') return;
      if (raw && (error as Error | undefined)?.name === 'NotSupportedError') request(false);
      else deny(error);
    };
    try {
      const result: Promise<void> | undefined = element!.requestPointerLock(
        raw ? { unadjustedMovement: true } : undefined,
      );
      hasPromise = !!result;
      // A browser that returns no promise is older than the option.
      isRaw = raw && hasPromise;
      result?.then(() => status === 'stopped' && holdsLock() && document.exitPointerLock(), refuse);
    } catch (error) {
      refuse(error);
    }
  }

  function lock(): void {
    isWanted = true;
    if (status !== 'unlocked' && status !== 'denied') return;
    element = chosen() ?? document.body;
    // It still asks, in case the refusal was misread, but a shot must not interrupt the mouse.
    if (!isForbidden) setStatus('requesting');
    request(options.raw ?? true);
  }

  function unlock(reason: UnlockReason = 'unlock'): void {
    isWanted = false;
    if (!holdsLock()) return;
    ownReason = reason;
    page.isUnlocking = reason === 'unlock';
    document.exitPointerLock();
  }

  function onLocked(): void {
    hasLocked = true;
    isForbidden = false;
    // The button that locked may still be down.
    services.router.cancelUnit(services.units.mouse);
    setStatus('locked');
    if (!isWanted) unlock();
    else if (options.fullscreen && !document.fullscreenElement)
      leaveFullscreen = enterFullscreen(gameElement ?? document.documentElement);
  }

  function onLost(): void {
    const isAway = page.isAway || !document.hasFocus();
    const reason = ownReason ?? (!element!.isConnected ? 'removed' : isAway ? 'blur' : 'escape');
    const isEscape = reason === 'escape' && !ownReason;
    // WebKit has no cooldown, and would refuse a request made after the gesture. Chromium stays at 537.
    const mustCool = isEscape && !isBrowser(/AppleWebKit\/6/);
    isWanted = false;
    ownReason = undefined;
    services.transaction.run(() => {
      if (isEscape) escapedAt = services.transaction.clock.now();
      if (mustCool) {
        cooldown.at = escapedAt + COOLDOWN_MS;
        services.transaction.timers.start(cooldown);
      }
      setStatus(mustCool ? 'cooldown' : 'unlocked');
      services.transaction.defer(() => options.onUnlock?.(Object.freeze({ reason })));
    });
  }

  function filter({ signal }: Routed): FilterVerdict | undefined {
    if (signal.control === 'Mouse.Move' && options.filterSpikes !== false && status === 'locked')
      return spikes.judge(signal);
    if (!signal.pressed || signal.control !== 'Escape') return undefined;
    if (status !== 'locked' && signal.time - escapedAt > LATE_ESCAPE_MS) return undefined;
    // Under keyboard lock the browser leaves Escape to the page.
    if (status === 'locked') unlock('escape');
    return RESERVE;
  }

  listen(document, 'pointerlockchange', () => {
    if (holdsLock() === (status === 'locked')) return;
    if (status === 'locked') onLost();
    else onLocked();
  });
  listen(document, 'pointerlockerror', () => {
    if (!hasPromise) deny();
  });
  listen(view, 'click', (event) => {
    const target = chosen();
    const isOnGame = target
      ? event.composedPath().includes(target)
      : originOf(event).localName === 'canvas';
    const isMouse = event.pointerType !== 'touch';
    if (options.lockOnClick !== false && isOnGame && isMouse && !isOnPageControl(event, target))
      lock();
  });
  const removeFilter = services.router.addFilter(filter);
  setStatus('unlocked');

  return {
    lock,
    unlock,
    stop() {
      removeFilter();
      services.transaction.timers.stop(cooldown);
      unlock();
      leaveFullscreen?.();
      status = 'stopped';
      services.transaction.run(() => services.routes.barriers.delete(mouseMask));
      show(UNLOCKED);
    },
  };
}

/**
 * Mouse look, for `manager.addDevice`. While it is added and the pointer is not locked, mouse
 * bindings are inactive, unless the browser or the frame has no pointer lock.
 */
export function createPointerLock(options: PointerLockOptions = {}): PointerLock {
  if (DEV) checkPointerLock(options);
  const [state, update] = createState(UNLOCKED);
  let running: ReturnType<typeof run> | undefined;
  return {
    ...state,
    name: 'PointerLock',
    controls: {},
    start(context) {
      const { services, view } = context;
      if (!view?.document.exitPointerLock)
        return update(services.transaction, { status: 'unsupported' });
      running = run(context, view, options, (next) => update(services.transaction, next));
      return () => {
        running?.stop();
        running = undefined;
      };
    },
    lock: () => running?.lock(),
    unlock: () => running?.unlock(),
  };
}
