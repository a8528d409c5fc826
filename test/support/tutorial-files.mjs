import { posix } from 'node:path';
import { steps } from '../docs/tutorial-steps.js';

const FOLDER = '/__tutorial/';

/** A later step's file replaces an earlier one's. */
const files = new Map(
  steps
    .flatMap(({ blocks }) => blocks)
    .flatMap(({ path, code }) => (path ? [[FOLDER + path, code]] : [])),
);

/** Serves the finished game of docs/tutorial.md, as `/__tutorial/src/App.tsx` and so on. */
export const tutorialFiles = {
  name: 'react-game-input:tutorial-files',
  enforce: 'pre',
  resolveId(source, importer) {
    const isSibling = importer?.startsWith(FOLDER) && source.startsWith('.');
    const path = isSibling ? posix.join(importer, '..', source) : source;
    return [path, `${path}.ts`, `${path}.tsx`].find((file) => files.has(file));
  },
  load: (id) => files.get(id),
};
