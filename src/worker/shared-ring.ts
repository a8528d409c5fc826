import { CAPACITY, CONTROL, LANE, RECORD_SIZE, type Sender } from './protocol.js';

// The header. A version for each lane's spill slot follows it.
const WRITTEN = 0;
const READ = 1;
const SPILLS = 2;
const VERSIONS = 3;

const RECORD_WORDS = RECORD_SIZE * 2;
/** Room for the controls' names, each as its length and then its UTF-16 units. */
const NAME_WORDS = 4096;

const wordsFor = (lanes: number) =>
  VERSIONS + lanes + (CAPACITY + lanes) * RECORD_WORDS + NAME_WORDS;

/**
 * A lock-free ring with one writer and one reader. A record that finds the ring full goes to its
 * lane's spill slot, which the reader looks at by itself, so nothing waits on the page's next frame.
 */
export class SharedRing implements Sender {
  private readonly words: Int32Array;
  private readonly records: number;
  private readonly names: number;
  /** One record, as numbers and as the words that `Atomics` can move. */
  private readonly record = new Float64Array(RECORD_SIZE);
  private readonly recordWords = new Int32Array(this.record.buffer);
  /** The reader's copy of the spill slots. */
  private readonly spilled: Int32Array;
  private spillsSeen = 0;
  private readonly placesByName = new Map<string, number>();
  private readonly namesByPlace = new Map<number, string>();
  private nameWordsUsed = 1;

  constructor(
    private readonly lanes: number,
    readonly buffer = new SharedArrayBuffer(wordsFor(lanes) * 4),
  ) {
    this.words = new Int32Array(buffer);
    this.records = VERSIONS + lanes;
    this.names = wordsFor(lanes) - NAME_WORDS;
    this.spilled = new Int32Array(lanes * RECORD_WORDS);
  }

  send(record: Float64Array, control: string): void {
    const { words } = this;
    const written = Atomics.load(words, WRITTEN);
    this.record.set(record);
    this.record[CONTROL] = this.placeOfName(control);
    if (((written - Atomics.load(words, READ)) | 0) < CAPACITY) {
      this.store(written & (CAPACITY - 1));
      Atomics.add(words, WRITTEN, 1);
      return;
    }
    // The version is odd while the slot is being written.
    const lane = record[LANE]! | 0;
    Atomics.add(words, VERSIONS + lane, 1);
    this.store(CAPACITY + lane);
    Atomics.add(words, VERSIONS + lane, 1);
    Atomics.add(words, SPILLS, 1);
  }

  /** Hands over what has come. A spilled record can be stale, which its serial number shows. */
  drain(receive: (record: Float64Array, control: string) => void): void {
    const { words, record, recordWords, spilled } = this;
    // The slots are copied first, so that every record older than theirs is in the ring below.
    const hasSpills = this.copySpills();
    const written = Atomics.load(words, WRITTEN);
    for (let read = Atomics.load(words, READ); read !== written; read = (read + 1) | 0) {
      const at = this.records + (read & (CAPACITY - 1)) * RECORD_WORDS;
      for (let i = 0; i < RECORD_WORDS; i++) recordWords[i] = words[at + i]!;
      receive(record, this.nameAt(record[CONTROL]! | 0));
    }
    Atomics.store(words, READ, written);
    for (let at = 0; hasSpills && at < spilled.length; at += RECORD_WORDS) {
      for (let i = 0; i < RECORD_WORDS; i++) recordWords[i] = spilled[at + i]!;
      receive(record, this.nameAt(record[CONTROL]! | 0));
    }
  }

  private store(slot: number): void {
    const at = this.records + slot * RECORD_WORDS;
    for (let i = 0; i < RECORD_WORDS; i++) Atomics.store(this.words, at + i, this.recordWords[i]!);
  }

  private copySpills(): boolean {
    const { words, spilled } = this;
    const spills = Atomics.load(words, SPILLS);
    if (spills === this.spillsSeen) return false;
    this.spillsSeen = spills;
    const slots = this.records + CAPACITY * RECORD_WORDS;
    for (let lane = 0; lane < this.lanes; lane++) {
      const version = Atomics.load(words, VERSIONS + lane);
      const from = lane * RECORD_WORDS;
      for (let i = from; i < from + RECORD_WORDS; i++) spilled[i] = Atomics.load(words, slots + i);
      // A torn copy is dropped. The write that tore it raises SPILLS, so the next drain tries again.
      if (version & 1 || version !== Atomics.load(words, VERSIONS + lane))
        spilled.fill(0, from, from + RECORD_WORDS);
    }
    return true;
  }

  /** Place 0 holds the empty name, which also serves once the table is full. */
  private placeOfName(name: string): number {
    let place = this.placesByName.get(name);
    if (place !== undefined) return place;
    place = this.nameWordsUsed;
    if (place + 1 + name.length > NAME_WORDS) return 0;
    this.words[this.names + place] = name.length;
    for (let i = 0; i < name.length; i++)
      this.words[this.names + place + 1 + i] = name.charCodeAt(i);
    this.nameWordsUsed += 1 + name.length;
    this.placesByName.set(name, place);
    return place;
  }

  private nameAt(place: number): string {
    let name = this.namesByPlace.get(place);
    if (name !== undefined) return name;
    const at = this.names + place + 1;
    name = String.fromCharCode(...this.words.slice(at, at + this.words[at - 1]!));
    this.namesByPlace.set(place, name);
    return name;
  }
}
