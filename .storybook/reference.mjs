import { readReference } from '../scripts/reference/read.mjs';

const ID = 'virtual:reference';

/** Serves what the source says of each hook and component. It is read once, as Storybook starts. */
export const referencePlugin = {
  name: 'react-game-input:reference',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  load(id) {
    if (id !== `\0${ID}`) return undefined;
    const { reference, types } = readReference();
    return `export default ${JSON.stringify(reference)}; export const types = ${JSON.stringify(types)};`;
  },
};
