import { isolate } from '../../core/features/layers/isolation.js';
import { useEngine } from '../internal/context.js';
import { useCommitEffect } from '../internal/effects.js';

/** Keeps the keys, clicks and touches in an element from an engine that listens on the window. */
export function useIsolation(ref: { readonly current: Element | null }): void {
  const engine = useEngine();
  useCommitEffect(
    () =>
      isolate(
        engine,
        (event) => event.composedPath().includes(ref.current!),
        ref.current?.ownerDocument.defaultView ?? undefined,
      ),
    [engine, ref],
  );
}
