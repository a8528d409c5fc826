// @vitest-environment node
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, it } from 'vitest';
import { compile } from './compile.js';
import { brokenLinks, listPages } from './links.js';

const pages = listPages();
const read = (page: string) => readFileSync(page, 'utf8');

it('compiles every example in the README and the docs', { timeout: 120_000 }, () => {
  // The tutorial's files import each other, so its own test compiles them step by step.
  const examples = pages
    .filter((page) => page !== 'docs/tutorial.md')
    .flatMap((page) =>
      [...read(page).matchAll(/^```(tsx?)\n(.*?)^```$/gms)].map(([, extension, code], index) => [
        `${basename(page, '.md')}-${index + 1}.${extension}`,
        code,
      ]),
    );
  expect(examples.length).toBeGreaterThan(pages.length);
  expect(compile(Object.fromEntries(examples))).toEqual({ stdout: '', status: 0 });
});

it.each(pages)('%s links only to what exists', (page) => {
  expect(brokenLinks(page)).toEqual([]);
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
