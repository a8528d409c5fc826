import type { ActionChange, ActionReader } from '../../model/maps/types.js';
import { bindingError } from '../../support/binding-error.js';
import { DEV } from '../../support/dev.js';
import { placeOf, storeState, type MutableState } from './fields.js';
import { CHANGE_SIZE, CHANGE_TYPES, type TapeWriter } from './tape.js';
import { TapedReader } from './taped-reader.js';

/** The recorder, as its inputs see it. */
export interface Deck {
  readonly controls: string[];
  readonly tape: TapeWriter | undefined;
  readonly isStepping: boolean;
}

/** Wraps the game's own reader, and writes down each read. */
export class LiveInput extends TapedReader {
  constructor(
    readonly source: ActionReader,
    private readonly index: number,
    private readonly deck: Deck,
  ) {
    super(source.map, deck.controls);
  }

  protected fetch(wantsChanges: boolean, until: number | undefined): void {
    const { source, deck, row, names, kinds } = this;
    if (!deck.isStepping) {
      const problem = DEV
        ? 'A recorded input was read outside `step`. Keep what you need in the state.'
        : '';
      throw bindingError('read-outside-step', problem, { map: this.map.id });
    }
    const visit = wantsChanges ? this.collect : undefined;
    const states = until === undefined ? source.read(visit) : source.readUntil(until, visit);
    row[0] = source.time;
    for (let i = 0; i < names.length; i++)
      storeState(row, placeOf(i), kinds[i]!, states[names[i]!] as MutableState);
    for (let i = 0; i < this.changeCount; i++) deck.tape?.change(this.changes[i]!);
    deck.tape?.read(this.index, row);
  }

  protected override forget(): void {
    super.forget();
    this.source.reset();
  }

  private readonly collect = (change: ActionChange): void => {
    const { controls } = this.deck;
    const row = (this.changes[this.changeCount++] ??= new Float64Array(CHANGE_SIZE));
    if (!controls.includes(change.control)) controls.push(change.control);
    row[0] = this.names.indexOf(change.action);
    row[1] = CHANGE_TYPES.indexOf(change.type);
    row[2] = controls.indexOf(change.control);
    row[3] = change.repeat ? 1 : 0;
    row[4] = change.time;
    row[5] = change.value + 0;
    row[6] = change.x + 0;
    row[7] = change.y + 0;
  };
}
