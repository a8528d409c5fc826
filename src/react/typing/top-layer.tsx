import type { ReactNode } from 'react';
import { InputLayer, type InputLayerProps } from '../input-layer.js';
import { LayerContext } from '../internal/context.js';

/** A modal layer above those that are there, wherever it is in the tree. */
export function TopLayer({
  player,
  children,
}: Pick<InputLayerProps, 'player' | 'children'>): ReactNode {
  return (
    <LayerContext.Provider value={undefined}>
      <InputLayer modal isolate player={player}>
        {children}
      </InputLayer>
    </LayerContext.Provider>
  );
}
