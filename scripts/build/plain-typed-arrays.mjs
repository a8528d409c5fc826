import MagicString from 'magic-string';
import { parse, walk } from '../syntax.mjs';

const BUFFER_VIEW = /^((Big)?(Int|Uint|Float)\d+(Clamped)?Array|DataView)$/;

/**
 * Typed arrays take no type argument before TypeScript 5.7, but tsc infers one into declarations.
 * What `slice` returns is `Uint8Array<ArrayBuffer>` from that version on, and `Uint8Array` before.
 */
export function plainTypedArrays(file, declarations) {
  const edited = new MagicString(declarations);
  walk(parse(file, declarations), ({ typeName, typeArguments, start, end }) => {
    if (!typeArguments || !BUFFER_VIEW.test(typeName?.name)) return;
    const { name } = typeName;
    const isSlice = name !== 'DataView' && typeArguments.params[0].typeName?.name === 'ArrayBuffer';
    edited.update(start, end, isSlice ? `ReturnType<${name}['slice']>` : name);
  });
  return edited.toString();
}
