import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import { brokenLinks, listPages } from '../docs/links.js';
import { repository } from './package.js';
import { createProject } from './project.js';

let installed: string;

beforeAll(async () => {
  installed = join(await createProject([inject('tarball')]), 'node_modules/react-game-input');
});

test.each(['docs', 'api'])('the package holds all of %s', (folder) => {
  const list = (root: string) => new Set(readdirSync(join(root, folder), { recursive: true }));
  expect(list(installed)).toEqual(list(repository));
});

test('every link of the installed manual leads to something in the package', () => {
  const broken = listPages(installed).flatMap((page) =>
    brokenLinks(page).map((link) => `${relative(installed, page)}: ${link}`),
  );
  expect(broken).toEqual([]);
});
