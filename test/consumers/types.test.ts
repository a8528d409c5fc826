import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { listEntries } from '../../scripts/entries.mjs';
import { repository, run } from './package.js';
import { createProject, pinned } from './project.js';

const OLD_COMPILERS = { 'typescript-5.4': '5.4.5', 'typescript-5.6': '5.6.3' };
const MODULE_OF = { node: 'esnext', bundler: 'esnext', nodenext: 'nodenext' };

const everyEntry = listEntries(repository)
  .map(({ subpath }, index) => `export * as entry${index} from 'react-game-input${subpath}';`)
  .join('\n');

const game = `
  import { ActionPrompt, button, defineActionMap, useActionMap } from 'react-game-input';
  import { createFrameCodec } from 'react-game-input/core';
  const map = defineActionMap('typed', { jump: button('Space') });
  // @ts-expect-error There is no such key.
  button('Spcae');
  export function Game() {
    const actions = useActionMap(map).read();
    // @ts-expect-error There is no such action.
    actions.duck;
    const frame = createFrameCodec(map).pack(actions);
    // @ts-expect-error A frame is bytes.
    frame satisfies string;
    new Blob([frame]);
    return <ActionPrompt map={map} action="jump" />;
  }`;

let root: string;
beforeAll(async () => {
  const compilers = Object.entries(OLD_COMPILERS).map(
    ([name, version]) => `${name}@npm:typescript@${version}`,
  );
  root = await createProject(
    [inject('tarball'), pinned('react'), pinned('@types/react'), ...compilers],
    { 'entries.ts': everyEntry, 'game.tsx': game },
  );
});

// The newest compiler has no `node` resolution any more.
describe.each([
  ['typescript-5.4', ['node', 'bundler', 'nodenext']],
  ['typescript-5.6', ['node', 'bundler', 'nodenext']],
  ['typescript', ['bundler', 'nodenext']],
])('%s', (compiler, resolutions) => {
  test.each(resolutions)('compiles every entry under %s resolution', async (moduleResolution) => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      jsx: 'react-jsx',
      target: 'es2022',
      module: MODULE_OF[moduleResolution],
      moduleResolution,
      types: [],
      // Skips only the compiler's own lib files, which are most of the time.
      skipDefaultLibCheck: true,
    };
    const files = ['entries.ts', 'game.tsx'];
    writeFileSync(join(root, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
    const tsc = join(
      compiler in OLD_COMPILERS ? root : repository,
      'node_modules',
      compiler,
      'bin/tsc',
    );
    await expect(run(root, process.execPath, tsc)).resolves.toBe('');
  });
});
