import { button, vector } from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import { play } from './helpers.js';

describe.each([[{}], [{ within: 50 }]])('a chord with one side of a stick, given %j', (options) => {
  function skater(move = 'Pad.LeftStick') {
    const game = play({
      move: vector(move),
      slide: button('Pad.LeftStickDown+Pad.South', options),
      lean: button('Pad.LeftStickRight'),
    });
    return { ...game, pad: game.rig.connectGamepad() };
  }
  const sides = {
    up: 'Pad.LeftStickUp',
    down: 'Pad.LeftStickDown',
    left: 'Pad.LeftStickLeft',
    right: 'Pad.LeftStickRight',
  };

  it.each([['Pad.LeftStick'], [sides]])('never stops a stick that rolls, bound as %j', (move) => {
    const { rig, pad, read, log } = skater(move);
    for (const [x, y] of [
      [1, 0],
      [0.7, 0.7],
      [0, 1],
      [0.7, 0.7],
      [1, 0],
      [0, 1],
    ]) {
      pad.move('Pad.LeftStick', x, y);
      for (const ms of [0, 60]) {
        rig.advance(ms);
        const now = read().move;
        expect([now.x > 0, now.y > 0]).toEqual([x > 0, y > 0]);
      }
    }
    expect(log.filter((line) => line.endsWith('move'))).toEqual(['press move']);
    expect(log.filter((line) => line === 'press lean')).toHaveLength(2);
  });

  it('stays held while another side comes and goes', () => {
    const { rig, pad, log } = skater();
    pad.move('Pad.LeftStick', 0, 1);
    pad.press('Pad.South');
    for (const x of [0.7, 0, 0.7]) {
      rig.advance(100);
      pad.move('Pad.LeftStick', x, 0.7);
    }
    pad.release('Pad.South');
    expect(log.filter((line) => line.endsWith('slide'))).toEqual(['press slide', 'release slide']);
  });

  it('owns its side alone when that completes it', () => {
    const { pad, read } = skater();
    pad.move('Pad.LeftStick', 1, 0);
    pad.press('Pad.South');
    pad.move('Pad.LeftStick', 0.7, 0.7);
    const { move, slide, lean } = read();
    expect([move.x > 0.5, move.y, move.canceled, slide.held, lean.held]).toEqual([
      true,
      0,
      false,
      true,
      true,
    ]);
    pad.move('Pad.LeftStick', 1, 0);
    expect(read()).toMatchObject({ move: { x: 1, presses: 0 }, slide: { released: true } });
  });
});
