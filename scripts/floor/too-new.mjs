import data from '@mdn/browser-compat-data' with { type: 'json' };
import { transformSync } from 'esbuild';
import { parse as parseCss } from 'postcss';
import { isReference, parse, textOf, walk } from '../syntax.mjs';
import { needsSpellingOut } from './selectors.mjs';

export const FLOOR = 87;

/** The source tests for each of these before it uses it. */
const DETECTED = new Set([
  'togglePopover',
  'showPopover',
  'hidePopover',
  'popover',
  'showPicker',
  ':modal',
]);
/** Styles that get a fallback in the build, or whose loss costs only looks. */
const SPARED = new Set(
  `is where color-mix translate rotate scale
  accent-color dir container container-name container-type forced-color-adjust light-dark
  scrollbar-color scrollbar-gutter scrollbar-width text-wrap`.split(/\s+/),
);

/** Chromium 87 has both. esbuild counts from a fix for calls with a spread, and from the newest Unicode. */
const supported = { 'optional-chain': true, 'regexp-unicode-property-escapes': true };

function isTooNew(feature) {
  const support = feature?.['__compat']?.support.chrome;
  const isThere = ({ version_added: since, flags }) =>
    !flags && parseFloat(String(since).replace('≤', '')) <= FLOOR;
  return !!support && ![support].flat().some(isThere);
}

/** The DOM's members that no interface had at the floor. */
function newMembers() {
  const members = Object.values(data.api).flatMap((api) => Object.entries(api));
  const nameOf = ([name]) => name.replace(/_static$/, '');
  const builtIns = Object.values(data.javascript.builtins).flatMap((one) => Object.entries(one));
  const intl = Object.values(data.javascript.builtins.Intl).flatMap((one) => Object.entries(one));
  const old = new Set(
    [...members, ...builtIns, ...intl].filter(([, one]) => !isTooNew(one)).map(nameOf),
  );
  const isInChromium = ([, one]) => [one['__compat']?.support.chrome].flat()[0]?.version_added;
  return new Set(
    members
      .filter(isInChromium)
      .map(nameOf)
      .filter((name) => !old.has(name)),
  );
}

/** What scripts, as a map from file to text, use that is too new. The compiler's `lib` checks the language's own library. */
export function tooNewInScripts(sources) {
  const members = newMembers();
  const programs = [...sources].map(([file, text]) => [file, text, parse(file, text)]);
  const own = new Set();
  for (const [, , program] of programs)
    walk(program, (node, _parent, key) => {
      if (['key', 'id', 'parameter', 'params'].includes(key)) own.add(node.name ?? node.left?.name);
    });
  const problems = [];
  for (const [file, text, program] of programs) {
    const compile = (target) =>
      transformSync(text, { target, supported, loader: file.split('.').pop() }).code;
    if (compile(`chrome${FLOOR}`) !== compile('esnext')) problems.push(`${file}: newer syntax`);
    walk(program, (node, parent, key) => {
      if (/^TS(Type|Interface)/.test(node.type)) return false;
      const name = node.type === 'MemberExpression' && !node.computed && node.property.name;
      const isForeign = (one) => !own.has(one) && !DETECTED.has(one);
      if (members.has(name) && isForeign(name) && !parent.optional)
        problems.push(`${file}: ${name}`);
      const isUsed = isReference(node, parent, key) && ['callee', 'object'].includes(key);
      if (isUsed && isForeign(node.name) && isTooNew(data.api[node.name]))
        problems.push(`${file}: ${node.name}`);
      const string = textOf(node) ?? '';
      // The inspector's style sheet is for developers, and stays legible without its newer rules.
      const isSelector = !string.includes('{') && !DETECTED.has(string);
      if (isSelector && (needsSpellingOut(string) || /:(has\(|modal|popover-open)/.test(string)))
        problems.push(`${file}: the selector ${string}`);
      return true;
    });
  }
  return problems;
}

/** The properties, functions and pseudo-classes of a style sheet that are too new, and not spared. */
export function tooNewInStyles(file, css) {
  const { properties, selectors, types } = data.css;
  const names = new Set();
  const root = parseCss(css);
  const note = (name, feature) =>
    isTooNew(feature) && !SPARED.has(name) && !name.startsWith('-') && names.add(name);
  root.walkDecls(({ prop, value }) => {
    note(prop, properties[prop]);
    for (const [, name] of value.matchAll(/([\w-]+)\(/g))
      note(name, types[name] ?? types.color[name]);
  });
  root.walkRules(({ selector, parent }) => {
    if (parent.type === 'rule') names.add('nesting');
    for (const [, name] of selector.matchAll(/:([\w-]+)/g)) note(name, selectors[name]);
  });
  root.walkAtRules('layer', () => void names.add('@layer'));
  return [...names].map((name) => `${file}: ${name}`);
}
