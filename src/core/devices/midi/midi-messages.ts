import type { UnitSender } from '../contract/sender.js';

export const NOTE_ON = 0x90;
const NOTE_OFF = 0x80;
const CONTROLLER = 0xb0;
const PITCH_BEND = 0xe0;
const BEND_CENTRE = 8192;
const ALL_SOUND_OFF = 120;
const ALL_NOTES_OFF = 123;

/** A note's value is its velocity, and the softest presses it. */
const NOTE_PRESS_POINT = 1e-3;

/** Sends what one message of an instrument says. */
export function sendMessage(sender: UnitSender, data: Uint8Array): void {
  const type = data[0]! & 0xf0;
  const number = data[1]!;
  const value = data[2]!;
  if (!(number < 128 && value < 128)) return;
  if (type === NOTE_ON || type === NOTE_OFF) {
    const note = sender.control(`Note${number}`, 'button', NOTE_PRESS_POINT);
    // A note that is struck again with no note-off between is a second press.
    if (note.signal.down) note.set(0);
    // Many instruments end a note with a note-on of velocity 0.
    if (type === NOTE_ON && value) note.set(value / 127);
  } else if (type === PITCH_BEND) {
    const bend = value * 128 + number - BEND_CENTRE;
    sender.control('PitchBend').set(bend / (bend < 0 ? BEND_CENTRE : BEND_CENTRE - 1));
  } else if (type === CONTROLLER && (number === ALL_SOUND_OFF || number === ALL_NOTES_OFF)) {
    for (const name of sender.unit.signals.keys())
      if (name.startsWith('Note')) sender.control(name).cancel();
  } else if (type === CONTROLLER) {
    sender.control(`Controller${number}`).set(value / 127);
  }
}
