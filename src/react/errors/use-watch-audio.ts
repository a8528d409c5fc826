import { useInsertionEffect } from 'react';
import { AudioError } from '../../core/support/engine-error.js';
import { onePer } from '../../core/support/one-per.js';
import { targetOf, useWatch, type Watched } from './use-watch.js';

/** A context that is allowed to play also starts out suspended, until the sound device is open. */
const GRACE_MS = 500;

/**
 * Whether the game itself has suspended a context. Neither its state nor its events say who did,
 * so this wraps its `suspend` and `resume`, and sends a `call` event for each call.
 */
const intentOf = /* @__PURE__ */ onePer((context: AudioContext) => {
  // A browser blocks a context before it has played, and calls a later stop "interrupted".
  const isSuspended = context.state === 'suspended' && context.currentTime * 1000 > GRACE_MS;
  const intent = Object.assign(new EventTarget(), { isSuspended });
  for (const method of ['suspend', 'resume'] as const) {
    // A stand-in for a context, as in a test, may lack one.
    if (!context[method]) continue;
    context[method] = new Proxy(context[method], {
      apply(original, self, args) {
        intent.isSuspended = method === 'suspend';
        intent.dispatchEvent(new Event('call'));
        return Reflect.apply(original, self, args);
      },
    });
  }
  return intent;
});

/**
 * Interrupts the game when the browser has kept an `AudioContext` from playing for 500 ms, and
 * resumes it from the player's next click or key. The game's own `suspend()` is left alone.
 *
 * @param context - The context or a ref to it. `null` watches nothing.
 */
export function useWatchAudio(context: Watched<AudioContext>): void {
  // This runs before the game's effects, which may already suspend it.
  useInsertionEffect(() => {
    const target = targetOf(context);
    if (target) intentOf(target);
  });
  useWatch(context, (target, watch) => {
    const { clock, timers } = watch.engine.transaction;
    const intent = intentOf(target);
    const isSilent = () => /suspended|interrupted/.test(target.state);
    // It stays pending without a gesture, and rejects during a phone call. The state tells either way.
    const resume = () => void (isSilent() && target.resume().catch(() => {}));
    let phase: 'fine' | 'waiting' | 'blocked' = 'fine';
    const timer = {
      at: 0,
      run() {
        phase = 'blocked';
        const message = `The AudioContext is ${target.state}.`;
        watch.interrupt(new AudioError(message, { code: 'audio-suspended' }), resume);
      },
    };
    const check = () => {
      // A game may suspend its sound because the screen has paused it, which lifts no block.
      if (!isSilent() || (intent.isSuspended && phase !== 'blocked')) {
        phase = 'fine';
        timers.stop(timer);
        watch.end();
      } else if (phase === 'fine') {
        phase = 'waiting';
        timer.at = clock.now() + GRACE_MS;
        timers.start(timer);
      }
    };
    check();
    watch.on(target, 'statechange', check);
    watch.on(intent, 'call', check);
    for (const type of ['click', 'keyup'])
      watch.on(window, type, () => phase === 'blocked' && resume());
    watch.onStop(() => timers.stop(timer));
  });
}
