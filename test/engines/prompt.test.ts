import {
  ARROWS,
  button,
  createRemapper,
  defineActionMap,
  subscribeToPrompt,
  vector,
} from 'react-game-input/core';
import { de } from 'react-game-input/locales/de';
import { expect, test } from 'vitest';
import { createRig } from '../core/helpers.js';
import { slot } from '../remap/helpers.js';

const hero = defineActionMap('hero', {
  jump: button(['Space', 'Pad.South']),
  move: vector(ARROWS),
  lean: button('Control+Char.<'),
  idle: button([]),
});

function subscribe(action, options?) {
  const rig = createRig();
  const prompts = [];
  const stop = subscribeToPrompt(rig.manager, hero, action, (it) => prompts.push(it), options);
  const picture = () =>
    new DOMParser().parseFromString(prompts.at(-1).svg, 'image/svg+xml').documentElement;
  return { rig, stop, picture, texts: () => prompts.map(({ text }) => text) };
}

test('it follows rebinding and the device in use, and tells each change once', () => {
  const { rig, stop, texts, picture } = subscribe('jump');
  rig.tap('KeyQ');
  createRemapper(rig.manager, { maps: [hero] }).bind(slot('jump', 'keyboard', 0, 'hero'), 'KeyJ');
  rig.connectGamepad({ id: 'Xbox Wireless Controller' }).tap('Pad.North');
  expect(picture().querySelector('text').getAttribute('fill')).toBe('#6fe08a');
  stop();
  rig.tap('KeyQ');
  expect(texts()).toEqual(['Space', 'J', 'A']);
});

test.each([
  ['jump', {}, 'Space'],
  ['jump', { locale: de }, 'Leertaste'],
  ['jump', { device: 'touch' }, 'Jump'],
  ['lean', {}, 'Ctrl<'],
  ['idle', {}, 'Unbound'],
])('%s is a whole SVG document (%#)', (action, options, text) => {
  const svg = subscribe(action, { ...options, height: 26 }).picture();
  expect([svg.localName, svg.textContent]).toEqual(['svg', text]);
  expect(svg.getAttribute('viewBox')).toBe(`0 0 ${svg.getAttribute('width')} 26`);
  expect(svg.querySelector('[class], :not(svg, g, [fill])')).toBeNull();
});

test('a vector shows a keycap for each direction', () => {
  expect(subscribe('move').picture().querySelectorAll('rect')).toHaveLength(4);
});
