import { RIGHT } from '../../model/controls/resolve.js';
import { Signal } from '../../runtime/signals/signal.js';
import { Unit } from '../../runtime/signals/unit.js';

export const NOTE_ON = 0x90;
const NOTE_OFF = 0x80;
const CONTROLLER = 0xb0;
const PITCH_BEND = 0xe0;
const BEND_CENTRE = 8192;
const ALL_SOUND_OFF = 120;
const ALL_NOTES_OFF = 123;

/** A note's value is its velocity, and the softest presses it: there is no threshold. */
class NoteSignal extends Signal {
  override nextDown(): number {
    return this.nextX > 0 ? RIGHT : 0;
  }
}

/** One MIDI input. */
export class MidiUnit extends Unit {
  private readonly notes: (Signal | undefined)[] = [];

  receive(data: Uint8Array): void {
    const type = data[0]! & 0xf0;
    const number = data[1]!;
    const value = data[2]!;
    if (!(number < 128 && value < 128)) return;
    if (type === NOTE_ON || type === NOTE_OFF) {
      const note = (this.notes[number] ??= this.addNote(`Note${number}`));
      // A note that is struck again with no note-off between is a second press.
      if (note.down) note.set(0);
      // Many instruments end a note with a note-on of velocity 0.
      if (type === NOTE_ON && value) note.set(value / 127);
    } else if (type === PITCH_BEND) {
      const bend = value * 128 + number - BEND_CENTRE;
      this.signal('PitchBend').set(bend / (bend < 0 ? BEND_CENTRE : BEND_CENTRE - 1));
    } else if (type === CONTROLLER) {
      if (number !== ALL_SOUND_OFF && number !== ALL_NOTES_OFF)
        this.signal(`Controller${number}`).set(value / 127);
      else for (const note of this.notes) note?.cancel();
    }
  }

  private addNote(name: string): Signal {
    const note = new NoteSignal(this, `Midi.${name}`, 'button');
    this.signals.set(name, note);
    return note;
  }
}
