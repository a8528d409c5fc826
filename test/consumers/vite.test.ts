import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'vite';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { execute } from './package.js';
import { expectGameToPlay } from './play.js';
import {
  createProject,
  fixture,
  openInChromium,
  pinned,
  serveDevelopment,
  serveProduction,
  typeCheck,
  viteSettings,
} from './project.js';

const REACT_18 = [
  'react@18.2.0',
  'react-dom@18.2.0',
  '@types/react@18.2.79',
  '@types/react-dom@18.2.25',
];
const REACT_19 = ['react', 'react-dom', '@types/react', '@types/react-dom'].map(pinned);
const TESTING = ['@testing-library/react', '@testing-library/dom'].map(pinned);
const COMPILER = ['@babel/core@7.29.21', 'babel-plugin-react-compiler@1.0.0'];
const SEEN_WITH_RIG = ['down 0', 'up 1', 'down 1'];

async function createGame(packages: string[]) {
  const root = await createProject([inject('tarball'), ...packages], {
    'css.d.ts': "declare module '*.css';",
  });
  cpSync(fixture('game'), root, { recursive: true });
  return root;
}

describe.each([
  [REACT_18[0].split('@')[1], REACT_18],
  [REACT_19[0].split('@')[1], REACT_19],
])('a Vite app with React %s', (version, react) => {
  let root: string;
  beforeAll(async () => void (root = await createGame([...react, ...TESTING])));

  test('type-checks', async () => {
    await expect(typeCheck(root, 'main.tsx', 'css.d.ts')).resolves.toBe('');
  });

  test.each([
    ['production', serveProduction],
    ['development', serveDevelopment],
  ] as const)('plays in %s, with one report for each error and no warning', async (mode, serve) => {
    const tab = await openInChromium(await serve(root));
    await expectGameToPlay(tab, mode);
    expect(await tab.page.title()).toBe(`Rendered by React ${version}`);
  });

  test('renders on a server, hydrates and plays', async () => {
    await build(
      viteSettings(root, 'development', { build: { ssr: 'server.tsx', outDir: 'server' } }),
    );
    const { stdout: html, stderr } = await execute(root, process.execPath, 'server/server.js');
    expect(stderr).toBe('');
    expect(html).toContain('<output aria-label="Thrust">0</output>');
    expect(html).toContain('Fire, Primary: Space');

    const rendered: Plugin = {
      name: 'rendered',
      transformIndexHtml: (page) => page.replace('id="root">', (tag) => tag + html.trim()),
    };
    const tab = await openInChromium(await serveDevelopment(root, { plugins: [rendered] }));
    await expectGameToPlay(tab, 'development');
    expect(await tab.page.title()).toBe(`Hydrated by React ${version}`);
  });

  test('the test rig needs no act in jsdom', async () => {
    const jsdom = pathToFileURL(createRequire(import.meta.url).resolve('jsdom')).href;
    const { stdout, stderr } = await execute(root, process.execPath, 'rig-in-jsdom.js', jsdom);
    expect([JSON.parse(stdout), stderr]).toEqual([SEEN_WITH_RIG, '']);
  });

  test('the test rig needs no act in a browser', async () => {
    const { page, problems } = await openInChromium(await serveDevelopment(root));
    await page.getByRole('button', { name: 'Done' }).waitFor();
    const seen = await page.evaluate("import('/rig.js').then((rig) => rig.playWithRig())");
    expect([seen, problems]).toEqual([SEEN_WITH_RIG, []]);
  });
});

test('a Vite app plays when React Compiler has memoized every component', async () => {
  const root = await createGame([...REACT_19, ...COMPILER]);
  const babel = createRequire(join(root, 'package.json'))('@babel/core');
  const compiled: string[] = [];
  const logger = {
    logEvent: (_file, { kind, fnName }) => kind === 'CompileSuccess' && compiled.push(fnName),
  };
  const compiler: Plugin = {
    name: 'react-compiler',
    enforce: 'pre',
    transform: {
      filter: { id: /Game\.tsx$/ },
      handler: (code, filename) =>
        babel.transformSync(code, {
          cwd: root,
          filename,
          parserOpts: { plugins: ['jsx', 'typescript'] },
          plugins: [['babel-plugin-react-compiler', { panicThreshold: 'all_errors', logger }]],
        }).code,
    },
  };
  const url = await serveProduction(root, { plugins: [compiler] });
  expect(compiled).toEqual(['Ship', 'Instruments', 'Game']);
  await expectGameToPlay(await openInChromium(url), 'production');
});
