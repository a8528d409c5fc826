// @vitest-environment node
import { expect, it } from 'vitest';
import { spellOut } from '../../scripts/floor/selectors.mjs';
import { withFallbacks } from '../../scripts/floor/style-fallbacks.mjs';
import { tooNewInScripts, tooNewInStyles } from '../../scripts/floor/too-new.mjs';

it.each([
  ['class A { static { go(); } }', 1],
  ['element.checkVisibility();', 1],
  ['element.inert = true;', 1],
  ['structuredClone(state);', 1],
  ["element.matches('a:not(.b, .c)');", 1],
  ['element.checkVisibility?.(); element.focus(); class A { #b = 1; c = 2 }', 0],
])('finds in %s so many things that Chromium 87 lacks: %d', (text, count) => {
  expect(tooNewInScripts([['a.ts', text]])).toHaveLength(count);
});

it('finds styles that have no fallback', () => {
  const css = 'a:has(b) { aspect-ratio: 1; inset: 0 }';
  expect(tooNewInStyles('a.css', css)).toEqual(['a.css: aspect-ratio', 'a.css: has']);
});

it.each([
  [':where(:root, :host)', [':root', ':host']],
  [
    '.a .b:is(button, .c):not(.d, [e])',
    ['.a button.b:not(.d):not([e])', '.a .b.c:not(.d):not([e])'],
  ],
])('spells out %s', (selector, expected) => {
  expect(spellOut(selector)).toEqual(expected);
});

it('gives older browsers plain colours and queries', () => {
  const css = withFallbacks(
    '@media (width >= 3em) { a { color: color-mix(in srgb, red 80%, blue) } }',
  );
  expect(css).toMatch(/min-width: 3em.*@supports not \(color: color-mix.*a \{\s*color: red/s);
});
