import { readFileSync } from 'node:fs';
import { filesIn } from '../files.mjs';
import { parse, textOf, walk } from '../syntax.mjs';

/** A shorter text, or a single word, may also turn up in a bundle by chance. */
const isTelling = (text) => text.length >= 10 && text.trim().includes(' ');

function textsUnder(root) {
  const texts = [];
  walk(root, (node) => void texts.push(textOf(node)));
  return texts.filter(Boolean);
}

/** Every string of a bundle, unescaped, in one text, since minifiers join and split them. */
export const stringsOf = (code) => textsUnder(parse('bundle.js', code)).join('\n');

const needsDev = ({ name, operator, left, right }) =>
  name === 'DEV' || (operator === '&&' && (needsDev(left) || needsDev(right)));

/** The texts that stand right behind `DEV` in a file, and all its others. */
export function splitTexts(file, code) {
  const guarded = [];
  const open = [];
  walk(parse(file, code), (node, parent, key) => {
    if (node.directive) return false;
    const isGuarded =
      (key === 'consequent' && parent.test && needsDev(parent.test)) ||
      (key === 'right' && parent.operator === '&&' && needsDev(parent.left));
    if (isGuarded) guarded.push(...textsUnder(node));
    else open.push(textOf(node));
    return !isGuarded;
  });
  return { guarded, open: open.filter(Boolean) };
}

/**
 * The source's texts that only development needs: those right behind `DEV`, and those that any
 * bundler keeps in development but drops in production, such as the messages of a check that is
 * called behind it. `bundles` has each bundler's strings for the whole package in both modes.
 */
export function developmentTexts(folder, bundles) {
  const files = filesIn(folder, /\.tsx?$/).map((file) =>
    splitTexts(file, readFileSync(`${folder}/${file}`, 'utf8')),
  );
  const open = files.flatMap((file) => file.open);
  const guarded = files
    .flatMap((file) => file.guarded)
    .filter((text) => !open.some((other) => other.includes(text)));
  const dropped = open.filter((text) =>
    bundles.some(
      ({ development, production }) => development.includes(text) && !production.includes(text),
    ),
  );
  return [...new Set([...guarded, ...dropped])].filter(isTelling);
}
