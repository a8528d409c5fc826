// @vitest-environment node
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page: string) => readFileSync(page, 'utf8');

it('compiles every example in the README and the docs', { timeout: 120_000 }, () => {
  // Inside node_modules, the examples find the packages that they import.
  mkdirSync('node_modules/.cache', { recursive: true });
  const folder = mkdtempSync('node_modules/.cache/docs-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = pages.flatMap((page) =>
    [...read(page).matchAll(/^```(tsx?)\n(.*?)^```$/gms)].map(([, extension, code], index) => {
      const file = `${basename(page, '.md')}-${index + 1}.${extension}`;
      writeFileSync(join(folder, file), code);
      return file;
    }),
  );
  const compilerOptions = {
    module: 'preserve',
    moduleResolution: 'bundler',
    moduleDetection: 'force',
    types: ['vite/client'],
  };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: resolve('tsconfig.json'), compilerOptions, files, include: [] }),
  );

  const { stdout, status } = spawnSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', '-p', folder],
    { encoding: 'utf8' },
  );
  expect(files.length).toBeGreaterThan(pages.length);
  expect([stdout, status]).toEqual(['', 0]);
});

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it.each(pages)('%s links only to what exists', (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

it("lists every page once in the README's three tables", () => {
  const groups = read('README.md').split('\n## Manual\n')[1].split('\n### ').slice(1);
  const listed = groups.flatMap((group) =>
    [...group.matchAll(/^\| \[.*?\]\((.*?)\)/gm)].map(([, page]) => page),
  );
  expect(groups.map((group) => group.split('\n')[0])).toEqual(['Start', 'Guides', 'Reference']);
  expect(new Set(listed)).toEqual(new Set(pages.slice(1)));
  expect(listed).toHaveLength(pages.length - 1);
});
