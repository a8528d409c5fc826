import { fireEvent, screen } from '@testing-library/react';
import {
  ControllerDiagram,
  InputLocale,
  RemapPanel,
  WASD,
  axis,
  defineActionMap,
  defineSetting,
  vector,
} from 'react-game-input';
import { de } from 'react-game-input/locales/de';
import { expect, it, onTestFinished, vi } from 'vitest';
import { duo, flight, solo } from '../../stories/showcase/controls.js';
import { labelsIn } from '../../stories/showcase/languages.js';
import { renderGame } from '../react/helpers.js';

const textsOf = (selector) =>
  [...document.querySelectorAll(selector)].map((one) => one.textContent);
const mapOf = (roll) => defineActionMap('plane', { roll });
const keys = (negative, positive) => ({ negative, positive });

/** The directions that a capture of the map's first action asks for. */
function askedFor(map, words = {}, props = {}) {
  renderGame(
    <InputLocale {...words}>
      <RemapPanel maps={[map]} {...props} />
    </InputLocale>,
  );
  fireEvent.click(document.querySelector('[data-slot]'));
  return textsOf('.rgi-remap-steps li').join();
}

it.each([
  [keys('ArrowLeft', 'ArrowRight'), 'Left,Right'],
  [keys('KeyA', 'KeyD'), 'Left,Right'],
  [keys('Shift+KeyL', 'Shift+KeyJ'), 'Right,Left'],
  [keys('KeyW', 'KeyS'), 'Up,Down'],
  [keys('ArrowDown', 'ArrowUp'), 'Down,Up'],
  [[keys('KeyQ', 'KeyE'), 'Pad.RightStickX'], 'Left,Right'],
  ['Pad.LeftStickY', 'Up,Down'],
  [{ control: 'Pad.LeftStickY', scale: -1 }, 'Down,Up'],
  [{ control: 'Pad.LeftStickX', invertX: true }, 'Right,Left'],
  [keys('KeyQ', 'KeyE'), 'Less,More'],
  [keys('KeyA', 'KeyS'), 'Less,More'],
  [keys('Mouse.Left', 'Mouse.Right'), 'Less,More'],
  [[keys('ArrowLeft', 'ArrowRight'), keys('ArrowDown', 'ArrowUp')], 'Less,More'],
])('an axis on %j asks for %s', (bindings, asked) => {
  expect(askedFor(mapOf(axis(bindings)))).toBe(asked);
});

it("asks by the game's own names first", () => {
  const directionLabels = keys('Roll left', 'Roll right');
  expect(askedFor(mapOf(axis(keys('KeyA', 'KeyD'), { directionLabels })))).toBe(
    'Roll left,Roll right',
  );
  expect(screen.getByText('Choose a control for: Roll left')).toBeInTheDocument();
});

it.each([
  [solo, undefined, 'Links,Rechts'],
  [duo, 1, 'Links,Rechts'],
  [flight, undefined, 'Oben,Links,Unten,Rechts'],
])("the showcase's labels leave the directions of map %# to the locale", (map, player, asked) => {
  expect(askedFor(map, { locale: de, labels: labelsIn('de') }, { player })).toBe(asked);
});

it('keeps directions and choices apart when `labels` gives them one word, and warns', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const labels = (key) => ({ plane: 'Flugzeug', speed: 'Tempo' })[key.split('.')[1]];
  const settings = [defineSetting('speed', { options: ['slow', 'fast'] })];
  expect(askedFor(mapOf(vector(WASD)), { labels }, { settings })).toBe('Up,Left,Down,Right');
  fireEvent.click(screen.getByText('Cancel'));
  fireEvent.click(screen.getByText('Settings'));
  expect(screen.getByLabelText('Tempo').textContent).toBe('SlowFast');
  expect(warn.mock.calls).toEqual([
    [expect.stringContaining('"directions.plane.roll."')],
    [expect.stringContaining('"options.speed."')],
  ]);
});

it.each([
  [{}, {}, 'Roll (Left),Roll (Right)'],
  [{ directionLabels: keys('Roll left', 'Roll right') }, {}, 'Roll left,Roll right'],
  [{ directionLabels: keys('Port', 'Starboard') }, {}, 'Roll (Port),Roll (Starboard)'],
  [
    {},
    {
      locale: de,
      labels: { 'plane.roll': 'Rollen', 'directions.plane.roll.negative': 'Links rollen' },
    },
    'Links rollen,Rollen (Rechts)',
  ],
])('the diagram names directions as a capture does, in case %#', (options, words, shown) => {
  const map = mapOf(axis(keys('Pad.DPadLeft', 'Pad.DPadRight'), options));
  renderGame(
    <InputLocale {...words}>
      <ControllerDiagram maps={[map]} />
    </InputLocale>,
  );
  expect(textsOf('dd').join()).toBe(shown);
});
