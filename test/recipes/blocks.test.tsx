import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Blocks } from '../../stories/genres/blocks/Blocks.js';
import { createWell } from '../../stories/genres/blocks/rules.js';
import { useBlocks } from '../../stories/genres/blocks/store.js';
import {
  click,
  menuTitle,
  open,
  readout,
  runTimers,
  start,
  startWithPad,
  touch,
} from './genre-helpers.js';

const piece = () => useBlocks.getState().well.piece;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const well = { ...createWell(), piece: { shape: 'T', x: 3, y: 0, turns: 0 } };
  useBlocks.setState({ phase: 'ready', well });
});
afterEach(() => vi.useRealTimers());

test('a held key shifts at once and then repeats, and rolling over steps back at once', () => {
  const rig = start(Blocks);
  rig.press('ArrowRight');
  rig.advance(150);
  expect(piece().x).toBe(4);
  rig.advance(60);
  expect(piece().x).toBe(6);
  rig.press('ArrowLeft');
  expect(piece().x).toBe(5);
  rig.advance(150);
  expect(piece().x).toBe(5);
});

test('a dropped piece that fills a row clears it', () => {
  const rig = start(Blocks);
  const { well } = useBlocks.getState();
  const floor = well.rows[19].map((_, x) => (x < 3 || x > 5 ? 'I' : undefined));
  act(() => useBlocks.setState({ well: { ...well, rows: well.rows.with(19, floor) } }));
  rig.tap('Space');
  expect([readout('Lines'), readout('Score')]).toEqual(['1', '110']);
});

test('a pad plays, and the press that starts the game turns nothing', () => {
  const { rig, pad } = startWithPad(Blocks);
  expect(piece().turns).toBe(0);
  pad.tap('Pad.South');
  pad.tap('Pad.DPadDown');
  pad.move('Pad.LeftStick', -0.8, 0);
  rig.advance(50);
  expect(piece()).toMatchObject({ x: 2, y: 1, turns: 1 });
});

test('thumbs play', () => {
  const rig = start(Blocks);
  const thumb = touch(/^Move/, 50, 0);
  rig.advance(180);
  thumb.lift();
  touch('Turn').lift();
  expect(piece()).toMatchObject({ x: 5, turns: 1 });
  touch('Drop').lift();
  expect(readout('Score')).toBe('10');
});

test('it stops falling when the window loses the focus', () => {
  const rig = start(Blocks);
  runTimers(1600);
  rig.blur();
  runTimers(5000);
  expect([menuTitle(), piece().y]).toEqual(['Paused', 2]);
  rig.focus();
  rig.tap('Escape');
  runTimers(800);
  expect(piece().y).toBe(3);
});

test('it stops falling under "Controller disconnected", and waits once a pad is back', () => {
  const { rig, pad } = startWithPad(Blocks);
  runTimers(800);
  pad.disconnect();
  rig.advance(1000);
  expect(screen.getByRole('alertdialog')).toHaveTextContent('Controller disconnected');
  runTimers(5000);
  expect(piece().y).toBe(1);
  const again = rig.connectGamepad();
  again.tap('Pad.West');
  rig.advance(1000);
  expect(menuTitle()).toBe('Paused');
  again.tap('Pad.South');
  runTimers(800);
  expect(piece().y).toBe(2);
});

test('the player tunes the repeat delay in the panel', () => {
  const { rig } = open(Blocks);
  click('Controls');
  fireEvent.click(screen.getByLabelText('Options for Move'));
  fireEvent.change(screen.getByLabelText('Wait before repeating'), { target: { value: 400 } });
  click('Done');
  click('Play');
  rig.press('ArrowRight');
  rig.advance(380);
  expect(piece().x).toBe(4);
  rig.advance(40);
  expect(piece().x).toBe(5);
});

test('a player who mashes drop to the top sees the result, and can play again', () => {
  const rig = start(Blocks);
  for (let drop = 0; drop < 30; drop++) {
    rig.tap('Space');
    rig.advance(100);
  }
  expect(menuTitle()).toMatch(/\d+ points/);
  rig.advance(1000);
  click('Play again');
  expect(readout('Score')).toBe('0');
});
