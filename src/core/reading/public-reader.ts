import type { ActionReader } from '../model/maps/types.js';

const READER = /* @__PURE__ */ Symbol('reader');

/** V8 inlines only a getter that all faces share. Any other boxes the number on each call. */
function getTime(this: { readonly [READER]: ActionReader }): number {
  return this[READER].time;
}

/** The face of a reader that a game gets, with nothing else in it. */
export function publicReader(reader: ActionReader): ActionReader {
  const { map, read, readUntil, snapshot, consume, reset } = reader;
  return Object.defineProperties(
    { map, read, readUntil, snapshot, consume, reset },
    {
      time: { get: getTime, enumerable: true, configurable: true },
      [READER]: { value: reader, configurable: true },
    },
  ) as ActionReader;
}
