import MagicString from 'magic-string';
import { isReference, parse, walk } from '../syntax.mjs';

/**
 * esbuild and webpack decide what a file uses before they know the value of an imported constant,
 * so each use of `DEV` gets a test that they can fold on the spot. `DEV` stays in front of it,
 * because it is false where there is no `process` to read.
 */
const TEST = "(DEV && process.env.NODE_ENV !== 'production')";

/** Returns the edits, which give both the new code and its source map. */
export function inlineDev(file, code) {
  const edited = new MagicString(code);
  walk(parse(file, code), (node, parent, key) => {
    if (node.imported?.name === 'DEV' && node.local.name !== 'DEV')
      throw new Error(`${file} renames DEV, so the build cannot find its uses. Import it as DEV.`);
    if (node.name === 'DEV' && isReference(node, parent, key))
      edited.update(node.start, node.end, parent.shorthand ? `DEV: ${TEST}` : TEST);
  });
  return edited;
}
