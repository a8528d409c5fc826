// Storybook searches only names. This adds what each page of the manual is about.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { anchorOf } from '../stories/docs/anchor.ts';
import { listManual } from './manual.mjs';
import { SEARCH_WORDS } from './search-words.mjs';

/** The functions and constants that an example imports. Hooks and components have their own pages. */
const importsIn = (text) =>
  [...text.matchAll(/import \{([^}]*)\} from 'react-game-input/g)]
    .flatMap(([, names]) => names.split(',').map((name) => name.trim()))
    .filter((name) => /^(?!use[A-Z]|[A-Z][a-z])\w+$/.test(name));

function anchorsOf({ path, covers }, imported) {
  const sections = readFileSync(path, 'utf8').split(/^#+ /m).slice(1);
  return sections.flatMap((text, index) => {
    const heading = text.split('\n', 1)[0];
    const id = anchorOf(heading);
    const words = SEARCH_WORDS[index ? `${basename(path)}#${id}` : basename(path)] ?? '';
    // The tutorial uses many names, and explains few in full.
    const names = path.endsWith('tutorial.md') ? [] : importsIn(text);
    const titles = [
      heading,
      ...words.split(', '),
      ...(index ? [] : covers.split(/, (?:and )?| and /)),
      ...names.filter((name) => !imported.has(name) && imported.add(name)),
    ];
    return titles.filter(Boolean).map((title) => ({ id, title: title.replaceAll('`', '') }));
  });
}

/** A preset for Storybook's index. An indexer cannot give a docs page its anchors. */
export function makeSearchable(generator) {
  generator.getIndex = async () => {
    const { storyIndex } = await generator.getIndexAndStats();
    const imported = new Set();
    // The anchors that Storybook gives other pages are those of its own layout, which ours replaces.
    for (const entry of Object.values(storyIndex.entries)) delete entry.anchors;
    for (const page of listManual()) {
      const entry = storyIndex.entries[`${page.id}--docs`];
      if (entry) Object.assign(entry, { name: page.name, anchors: anchorsOf(page, imported) });
    }
    return storyIndex;
  };
  return generator;
}
