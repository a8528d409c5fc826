import type { ActionMap } from '../../model/maps/types.js';
import { toList } from '../../support/lists.js';
import { DataError } from '../../support/refusal.js';
import { FLAGS, IS_HELD, PRESSES, STRIDE, X, placeOf } from './fields.js';
import { findMismatch, shapeOf, type MapShape } from './shape.js';
import type { ReaderMemory, TapedRead } from './tape.js';
import { TapedReader } from './taped-reader.js';

/** For each recorded action, its place in today's map, which may have gained or renamed some. */
export function matchActions(map: ActionMap, recorded: MapShape): number[] {
  const names = Object.keys(map.actions);
  const nameToday = (old: string) =>
    names.includes(old)
      ? old
      : (names.find((name) => toList(map.actions[name]!.options.renamedFrom).includes(old)) ?? old);
  const actions = recorded.actions.map(([name, kind]) => [nameToday(name), kind] as const);
  const mismatch = findMismatch(shapeOf(map), { id: recorded.id, actions });
  if (mismatch) throw new DataError('other-map', `This recording does not fit: ${mismatch}.`);
  return actions.map(([name]) => names.indexOf(name));
}

/** Answers each read with the one that was recorded. */
export class ReplayInput extends TapedReader {
  /** What was read in this tick and has not been replayed. */
  unread: TapedRead[] = [];
  private readonly places: readonly number[];

  constructor(map: ActionMap, recorded: MapShape, controls: readonly string[]) {
    super(map, controls);
    this.places = matchActions(map, recorded);
  }

  /** Goes back to a copy of its own `row` and `pressedAt`. */
  restore({ row, pressedAt }: ReaderMemory): void {
    this.row.set(row);
    this.pressedAt.set(pressedAt);
    this.show();
  }

  /** Takes the memory of the recorded reader, whose actions may be in another order. */
  begin({ row, pressedAt }: ReaderMemory): void {
    this.take(row);
    this.forget();
    this.places.forEach((place, i) => (this.pressedAt[place] = pressedAt[i]!));
    this.show();
  }

  protected fetch(): void {
    const read = this.unread.shift();
    if (!read) return this.keepWhatLasts();
    this.take(read.row);
    for (const change of read.changes)
      this.changes[this.changeCount++] = change.map((value, i) =>
        i ? value : (this.places[value] ?? -1),
      );
  }

  private take(row: Float64Array): void {
    this.row[0] = row[0]!;
    this.places.forEach((place, i) => {
      for (let field = 0; field < STRIDE; field++)
        this.row[placeOf(place) + field] = row[placeOf(i) + field]!;
    });
  }

  /** Changed game code may read more often than the recorded code did. */
  private keepWhatLasts(): void {
    this.kinds.forEach((kind, i) => {
      const at = placeOf(i);
      this.row[at + FLAGS]! &= IS_HELD;
      this.row[at + PRESSES] = 0;
      if (kind === 'delta') this.row.fill(0, at + X, at + STRIDE);
    });
  }
}
