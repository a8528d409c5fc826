import { atRule, list, parse } from 'postcss';
import { needsSpellingOut, replaceCalls, spellOut } from './selectors.mjs';

/** The colour that makes up most of a mix. A faint line is better drawn in full than lost. */
function mainColour([, first, second], prop) {
  const [colour, share = '50'] = list.space(first);
  return parseFloat(share) < 35 && !prop.startsWith('border') ? list.space(second)[0] : colour;
}

/** What a newer browser supports, and what an older one gets for a declaration that needs it. */
const DECLARATIONS = [
  [
    '(color: color-mix(in srgb, red, red))',
    ({ prop, value }) =>
      value.includes('color-mix(') && {
        prop,
        value: replaceCalls(value, 'color-mix', (parts) => mainColour(parts, prop)),
      },
  ],
  [
    '(height: 1dvh)',
    ({ prop, value }) =>
      /\d[dsl]v[hw]/.test(value) && { prop, value: value.replace(/(\d)[dsl](v[hw])/g, '$1$2') },
  ],
  [
    '(scale: 1)',
    ({ prop, value }) =>
      /^(translate|rotate|scale)$/.test(prop) && {
        prop: 'transform',
        value: value === 'none' ? value : `${prop}(${list.space(value).join(', ')})`,
      },
  ],
];

const unless = (feature, rule) =>
  atRule({ name: 'supports', params: `not ${feature}` }).append(rule);
const isKeyframe = (rule) => rule.parent.name === 'keyframes';
/** A container query or a test for a newer feature is never true there. */
const isUnreachable = ({ parent }) =>
  !!parent &&
  (parent.name === 'container' ||
    (parent.name === 'supports' && !parent.params.startsWith('not')) ||
    isUnreachable(parent));

/** Adds to a style sheet what keeps it usable in Chromium 87. Newer browsers skip all of it. */
export function withFallbacks(css) {
  const root = parse(css);
  const rulesOf = () => {
    const rules = [];
    root.walkRules((rule) => {
      if (!isKeyframe(rule) && !isUnreachable(rule)) rules.push(rule);
    });
    return rules;
  };
  root.walkAtRules('media', (query) => {
    query.params = query.params
      .replace(/\((width|height) (<|>)=? ([^)]+)\)/g, (range, side, sign, size) => {
        const inside = range.includes('=') ? 0 : sign === '<' ? -0.001 : 0.001;
        const limit = size.replace(/[\d.]+/, (number) => +number + inside);
        return `(${sign === '<' ? 'max' : 'min'}-${side}: ${limit})`;
      })
      .replaceAll(') or (', '), (');
  });
  for (const rule of rulesOf()) {
    for (const [feature, lower] of DECLARATIONS) {
      const lowered = rule.nodes.flatMap((node) => (node.type === 'decl' && lower(node)) || []);
      if (lowered.length) rule.after(unless(feature, rule.clone({ nodes: [] }).append(...lowered)));
    }
  }
  for (const rule of rulesOf().filter(({ selector }) => needsSpellingOut(selector))) {
    const selectors = rule.selectors.flatMap(spellOut).filter((one) => !one.includes(':has('));
    if (selectors.length) rule.after(unless('selector(:is(a))', rule.clone({ selectors })));
  }
  return root.toString();
}
