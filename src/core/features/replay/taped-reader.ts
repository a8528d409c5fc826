import { checkActionName } from '../../model/maps/options.js';
import type {
  ActionChange,
  ActionKind,
  ActionMap,
  ActionReader,
  ActionStates,
} from '../../model/maps/types.js';
import { neutralState } from '../../reading/track.js';
import { createVisitedChange, type VisitedChange } from '../../reading/visited-change.js';
import { DEV } from '../../support/dev.js';
import { createRow, loadState, placeOf, type MutableState } from './fields.js';
import { CHANGE_TYPES, type ReaderMemory } from './tape.js';

type Visit = (change: ActionChange) => void;

/**
 * The reader that a simulation is given. All that it says follows from its rows, so it behaves the
 * same whether they come from a live reader or from a recording.
 */
export abstract class TapedReader implements ActionReader, ReaderMemory {
  readonly row: Float64Array;
  readonly pressedAt: Float64Array;
  /** The changes of the read in progress. The first `changeCount` are valid. */
  protected readonly changes: Float64Array[] = [];
  protected changeCount = 0;
  protected readonly names: readonly string[];
  protected readonly kinds: readonly ActionKind[];
  private readonly stateList: readonly MutableState[];
  private readonly states: Record<string, MutableState> = {};
  private readonly visited: VisitedChange[] = [];

  constructor(
    readonly map: ActionMap,
    /** The names of the controls, which changes refer to by their place. */
    protected readonly controls: readonly string[],
  ) {
    this.names = Object.keys(map.actions);
    this.kinds = Object.values(map.actions).map(({ kind }) => kind);
    this.stateList = this.names.map(
      (name, i) => (this.states[name] = neutralState(this.kinds[i]!)),
    );
    this.row = createRow(this.names.length);
    this.pressedAt = new Float64Array(this.names.length).fill(-Infinity);
  }

  /** Puts the next read into `row`, and into `changes` if they are wanted. */
  protected abstract fetch(wantsChanges: boolean, until: number | undefined): void;

  get time(): number {
    return this.row[0]!;
  }

  readonly read = (visit?: Visit): ActionStates => this.advance(visit, undefined);

  readonly readUntil = (time: number, visit?: Visit): ActionStates => this.advance(visit, time);

  readonly snapshot = (): ActionStates =>
    Object.fromEntries(this.names.map((name) => [name, { ...this.states[name]! }]));

  /** A press is as old as the time between the read that saw it and the last read. */
  readonly consume = (action: string, withinMs: number): boolean => {
    if (DEV) checkActionName(this.map, action);
    const index = this.names.indexOf(action);
    const pressedAt = this.pressedAt[index]!;
    if (!(pressedAt > -Infinity && this.row[0]! - pressedAt <= withinMs)) return false;
    this.pressedAt[index] = -Infinity;
    return true;
  };

  readonly reset = (): void => this.forget();

  protected forget(): void {
    this.pressedAt.fill(-Infinity);
  }

  /** Makes the states show `row`. */
  protected show(): void {
    const { row, kinds, stateList } = this;
    for (let i = 0; i < kinds.length; i++) loadState(row, placeOf(i), kinds[i]!, stateList[i]!);
  }

  private advance(visit: Visit | undefined, until: number | undefined): ActionStates {
    const { stateList, pressedAt, row } = this;
    this.changeCount = 0;
    this.fetch(visit !== undefined, until);
    this.show();
    for (let i = 0; i < stateList.length; i++) {
      const { pressed, canceled, held } = stateList[i]!;
      if (canceled && !held) pressedAt[i] = -Infinity;
      else if (pressed) pressedAt[i] = row[0]!;
    }
    if (visit) for (let i = 0; i < this.changeCount; i++) visit(this.describe(i));
    return this.states;
  }

  private describe(index: number): ActionChange {
    const row = this.changes[index]!;
    const change = (this.visited[index] ??= createVisitedChange());
    change.action = this.names[row[0]!] ?? '';
    change.type = CHANGE_TYPES[row[1]!] ?? 'change';
    change.control = this.controls[row[2]!] ?? '';
    change.repeat = row[3] === 1;
    change.time = row[4]!;
    change.value = row[5]!;
    change.x = row[6]!;
    change.y = row[7]!;
    return change;
  }
}
