import { defineSetting, useSetting } from 'react-game-input';
import { expectTypeOf } from 'vitest';

const rate = defineSetting('rate', { options: ['auto', ['60', '60 fps']], default: '60' });

export function useRate() {
  expectTypeOf(useSetting(rate)[0]).toEqualTypeOf<'auto' | '60'>();
  // @ts-expect-error a label is no value
  defineSetting('rate', { options: ['auto', ['60', '60 fps']], default: '60 fps' });
}
