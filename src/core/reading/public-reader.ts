import type { ActionReader } from '../model/maps/types.js';

/** The face of a reader that a game gets, with nothing else in it. */
export function publicReader(reader: ActionReader): ActionReader {
  const { map, read, readUntil, snapshot, consume, reset } = reader;
  return {
    map,
    get time() {
      return reader.time;
    },
    read,
    readUntil,
    snapshot,
    consume,
    reset,
  };
}
