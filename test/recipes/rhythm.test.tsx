import { expect, onTestFinished, test, vi } from 'vitest';
import { Rhythm } from '../../stories/genres/rhythm/Rhythm.js';
import { BEAT, SONG_MS, createRun } from '../../stories/genres/rhythm/rules.js';
import { click, menuTitle, open, readout, touch } from './genre-helpers.js';

vi.mock('../../stories/genres/rhythm/draw.js');

/** How long sound takes to reach the speakers: more than a perfect strike may be off by. */
const LATENCY = 80;
const { notes } = createRun();

/** Opens the game with silent audio, whose clock starts far from the rig's. */
function openWithAudio(options?) {
  const game = open(Rhythm, options);
  const { rig } = game;
  const parameter = { setValueAtTime() {}, exponentialRampToValueAtTime() {} };
  const node = {
    connect: () => node,
    disconnect() {},
    start() {},
    stop() {},
    gain: parameter,
    frequency: parameter,
  };
  class SilentAudio extends EventTarget {
    state = 'running';
    get currentTime() {
      return 7 + rig.now / 1000;
    }
    getOutputTimestamp = () => ({
      contextTime: this.currentTime - LATENCY / 1000,
      performanceTime: rig.now,
    });
    createGain = () => node;
    createOscillator = () => node;
    close() {}
  }
  vi.stubGlobal('AudioContext', SilentAudio);
  onTestFinished(() => vi.unstubAllGlobals());

  /** Clicks a button that starts a track, and gives the function that waits for a place in it. */
  function begin(name) {
    click(name);
    const start = rig.now + LATENCY;
    return (place) => rig.advance(start + place - rig.now);
  }
  return { ...game, begin };
}

const PLAYERS = {
  keys: (rig) => (lane) => rig.tap(['KeyD', 'KeyF', 'KeyJ', 'KeyK'][lane]),
  pad: (rig) => {
    const pad = rig.connectGamepad();
    return (lane) => pad.tap(['Pad.DPadLeft', 'Pad.South', 'Pad.DPadUp', 'Pad.East'][lane]);
  },
  thumbs: () => (lane) => touch(['Left', 'Down', 'Up', 'Right'][lane]).lift(),
};

test.each(Object.keys(PLAYERS))('%s play the whole song perfectly by what is heard', (player) => {
  const { rig, begin } = openWithAudio();
  const strike = PLAYERS[player](rig);
  const waitFor = begin('Play');
  for (const { lane, at } of notes) {
    waitFor(at);
    strike(lane);
  }
  waitFor(SONG_MS + 50);
  expect(menuTitle()).toBe(`${notes.length * 100} points`);
});

test('a late strike scores half, and a miss ends the streak', () => {
  const { rig, begin } = openWithAudio();
  const waitFor = begin('Play');
  waitFor(notes[0].at + 90);
  rig.tap('KeyD');
  rig.advance(20);
  expect([readout('Score'), readout('Streak')]).toEqual(['50', '1']);
  waitFor(notes[1].at + 150);
  expect([readout('Score'), readout('Streak')]).toEqual(['50', '0']);
});

test('tapping along saves the delay, by which the next visit is judged', () => {
  const options = { storage: sessionStorage };
  onTestFinished(() => sessionStorage.clear());
  const first = openWithAudio(options);
  const waitForClick = first.begin('Measure my delay');
  [130, 130, -200, 125, 130, 135, 240, 130].forEach((late, beat) => {
    waitForClick((beat + 1) * BEAT + late);
    first.rig.tap('KeyJ');
  });
  expect(readout('Delay')).toBe('130 ms');
  first.unmount();
  first.rig.dispose();

  const { rig, begin } = openWithAudio(options);
  begin('Play')(notes[0].at + 130);
  rig.tap('KeyD');
  rig.advance(20);
  expect(readout('Score')).toBe('100');
});

test('after a pause the song goes on from two beats before', () => {
  const { rig, begin } = openWithAudio();
  begin('Play')(notes[0].at - BEAT);
  rig.blur();
  rig.advance(10_000);
  rig.focus();
  begin('Resume')(3 * BEAT);
  rig.tap('KeyD');
  rig.advance(20);
  expect(readout('Score')).toBe('100');
});
