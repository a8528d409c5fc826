import type { ReactNode } from 'react';
import { InputLayer } from '../input-layer.js';
import { LayerContext } from '../internal/context.js';

/** A modal layer above those that are there, wherever it is in the tree. */
export function TopLayer({ children }: { children: ReactNode }): ReactNode {
  return (
    <LayerContext.Provider value={undefined}>
      <InputLayer modal>{children}</InputLayer>
    </LayerContext.Provider>
  );
}
