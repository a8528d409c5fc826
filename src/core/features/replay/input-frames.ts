/** One tick of a map's state in a few bytes. docs/netcode.md describes the format. */
import type { ActionKind, ActionMap, ActionStates, Actions } from '../../model/maps/types.js';
import { neutralState } from '../../reading/track.js';
import { POSITIVE, checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import { DataError, attempt, type Refusal } from '../../support/refusal.js';
import { ByteReader, ByteWriter } from './bytes.js';
import {
  DURATION,
  FLAGS,
  IS_HELD,
  PRESSES,
  PROGRESS,
  STRIDE,
  X,
  Y,
  loadState,
  storeState,
  type MutableState,
} from './fields.js';
import { hashText } from './hash.js';
import { findMismatch, shapeOf, type MapShape } from './shape.js';

/** Packs and unpacks the input frames of one map. */
export interface FrameCodec<MapActions extends Actions = Actions> {
  /** The map's id, actions and kinds as text, to send to a peer once for its `check`. */
  readonly shape: string;
  /** The 16-bit hash of `shape` that each frame begins with. */
  readonly hash: number;
  /** Packs what `read()` or `snapshot()` returned. */
  pack(this: void, actions: ActionStates<MapActions>): Uint8Array<ArrayBuffer>;
  /** Refuses a frame that is damaged, out of range or for another map. */
  unpack(
    this: void,
    frame: ArrayBuffer | ArrayBufferView,
  ): { readonly ok: true; readonly actions: ActionStates<MapActions> } | Refusal;
  /** The values that the other side will unpack. Play on these, and both sides agree exactly. */
  quantize(this: void, actions: ActionStates<MapActions>): ActionStates<MapActions>;
  /** Compares a peer's `shape` with this one, and names the first action that differs. */
  check(this: void, shape: string): { readonly ok: true } | Refusal;
}

/** The steps from 0 to 1 of a value, a stick or a hold's progress. */
const UNIT = 127;
const LARGEST = 2 ** 31 - 1;
/** Keeps rounding from lowering a value that is already on a step. */
const EPSILON = 1e-6;
/** In an action's first byte, the bits of `FLAGS` come first, and then one for each other field. */
const presenceBit = (field: number) => 4 << field;

const isDistance = (kind: ActionKind, field: number) =>
  (kind === 'delta' || kind === 'point') && (field === X || field === Y);
const isUnit = (kind: ActionKind, field: number) =>
  field !== PRESSES && field !== DURATION && !isDistance(kind, field);
/** A held button is usually fully down, which then takes no bytes. */
const usualValue = (kind: ActionKind, field: number, flags: number) =>
  kind === 'button' && flags & IS_HELD && (field === X || field === PROGRESS) ? UNIT : 0;

function writeAction(out: ByteWriter, kind: ActionKind, row: Float64Array, precision: number) {
  const flags = row[FLAGS]!;
  const head = out.length;
  const length = kind === 'vector' ? Math.max(1, Math.hypot(row[X]!, row[Y]!) || 0) : 1;
  out.byte(flags);
  for (let field = PRESSES; field < STRIDE; field++) {
    const value = row[field]! || 0;
    const least = kind === 'button' || field === PRESSES ? 0 : -1;
    // Rounding toward 0 keeps a vector's length within 1.
    const steps = isUnit(kind, field)
      ? Math.trunc(Math.max(least, Math.min(1, value / length || 0)) * (UNIT + EPSILON))
      : Math.round(value / (isDistance(kind, field) ? precision : 1));
    const bounded = Math.max(least * LARGEST, Math.min(LARGEST, steps));
    if (bounded === usualValue(kind, field, flags)) continue;
    out.bytes[head]! |= presenceBit(field);
    if (isUnit(kind, field)) out.byte(bounded);
    else out.varint(isDistance(kind, field) ? ((bounded << 1) ^ (bounded >> 31)) >>> 0 : bounded);
  }
  const isAtRest = out.bytes[head] === 0;
  if (isAtRest) out.length = head;
  return !isAtRest;
}

function readAction(bytes: ByteReader, kind: ActionKind, row: Float64Array, precision: number) {
  const flags = (row[FLAGS] = bytes.byte());
  for (let field = PRESSES; field < STRIDE; field++) {
    if (!(flags & presenceBit(field))) row[field] = usualValue(kind, field, flags) / UNIT;
    else if (isUnit(kind, field)) row[field] = ((bytes.byte() << 24) >> 24) / UNIT;
    else {
      const steps = bytes.varint();
      row[field] = isDistance(kind, field) ? ((steps >>> 1) ^ -(steps & 1)) * precision : steps;
    }
  }
  const x = row[X]!;
  const y = row[Y]!;
  const isInRange =
    kind === 'button'
      ? x >= 0 && row[PROGRESS]! >= 0
      : isDistance(kind, X) || x * x + y * y <= 1 + EPSILON;
  if (!isInRange || row[PRESSES]! > LARGEST) throw bytes.damaged();
}

function parseShape(text: unknown): MapShape & { precision: unknown } {
  try {
    const { id, actions, precision } = JSON.parse(text as string) as MapShape & { precision: 0 };
    return {
      id: String(id),
      actions: actions.map(([name, kind]) => [String(name), String(kind) as ActionKind]),
      precision: Number(precision),
    };
  } catch {
    throw new DataError('wrong-format', "That is not a frame codec's `shape`.");
  }
}

/**
 * Makes the codec of a map's input frames, for netcode. Deltas and points are rounded to
 * `precision` (1/16 of a unit), durations to 1 ms, and other values to steps of 1/127.
 */
export function createFrameCodec<MapActions extends Actions>(
  map: ActionMap<MapActions>,
  options: { readonly precision?: number | undefined } = {},
): FrameCodec<MapActions> {
  if (DEV) checkOptions('a frame codec', options, { precision: POSITIVE }, { map: map.id });
  const { precision = 1 / 16 } = options;
  const { id } = map;
  const actions = [...shapeOf(map).actions].sort(([a], [b]) => (a < b ? -1 : 1));
  const shape = JSON.stringify({ version: 1, id, actions, precision });
  const hash = (hashText(shape) ^ (hashText(shape) >>> 16)) & 0xffff;
  const maskSize = Math.ceil(actions.length / 8);
  const row = new Float64Array(STRIDE);
  const out = new ByteWriter();
  const damaged = () => new DataError('corrupt', `This frame of the map "${id}" is damaged.`);
  const misfit = (reason: string) =>
    new DataError('other-map', `This input does not fit: ${reason}.`);

  function pack(states: ActionStates<MapActions>) {
    out.length = 0;
    out.byte(hash);
    out.byte(hash >> 8);
    for (let i = 0; i < maskSize; i++) out.byte(0);
    actions.forEach(([name, kind], i) => {
      storeState(row.fill(0), 0, kind, states[name] as MutableState);
      if (writeAction(out, kind, row, precision)) out.bytes[2 + (i >> 3)]! |= 1 << (i & 7);
    });
    return out.toBytes();
  }

  function decode(frame: ArrayBuffer | ArrayBufferView) {
    if (typeof frame?.byteLength !== 'number')
      throw new DataError('wrong-format', 'A frame is an ArrayBuffer or a Uint8Array.');
    const bytes = new ByteReader(
      ArrayBuffer.isView(frame)
        ? new Uint8Array(frame.buffer, frame.byteOffset, frame.byteLength)
        : new Uint8Array(frame),
      damaged,
    );
    if ((bytes.byte() | (bytes.byte() << 8)) !== hash)
      throw misfit(`it was packed for another map than "${id}", or another version of it`);
    const mask = Array.from({ length: maskSize }, () => bytes.byte());
    const states: Record<string, MutableState> = {};
    for (const [name, { kind }] of Object.entries(map.actions)) states[name] = neutralState(kind);
    actions.forEach(([name, kind], i) => {
      if (!(mask[i >> 3]! & (1 << (i & 7)))) return;
      readAction(bytes, kind, row, precision);
      loadState(row, 0, kind, states[name]!);
    });
    if (!bytes.isAtEnd) throw damaged();
    return states as unknown as ActionStates<MapActions>;
  }

  function compare(text: string) {
    if (text === shape) return {};
    const theirs = parseShape(text);
    const lacked = actions.find(([name]) => !theirs.actions.some(([other]) => other === name));
    throw misfit(
      findMismatch({ id, actions }, theirs) ??
        (lacked && `it lacks the ${lacked[1]} "${lacked[0]}" of the map "${id}"`) ??
        `it has another ${theirs.precision === precision ? 'version' : 'precision'}`,
    );
  }

  return {
    shape,
    hash,
    pack,
    unpack: (frame) => attempt(() => ({ actions: decode(frame) })),
    quantize: (states) => decode(pack(states)),
    check: (text) => attempt(() => compare(text)),
  };
}
