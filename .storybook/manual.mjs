// Shows the manual's own Markdown files as docs pages, in the groups and order of the README.
import { readFileSync, readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';

const MARKDOWN = /\.md$/;

const storyGroups = new Set(
  readdirSync('stories', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.stories.tsx'))
    .map((file) => /title: '([^'/]+)/.exec(readFileSync(`stories/${file}`, 'utf8'))?.[1]),
);

/** Tells a page apart from the group of stories on the same subject, in the sidebar and in search. */
const sidebarName = (name) => (storyGroups.has(name) ? `${name} guide` : name);

export function listManual() {
  const groups = readFileSync('README.md', 'utf8').split(/^### /m).slice(1);
  return groups.flatMap((group) =>
    [...group.matchAll(/^\| \[(.*?)\]\((docs\/.*?)\) *\| (.*?) *\|$/gm)].map(
      ([, name, path, covers]) => ({
        name: sidebarName(name),
        covers,
        path: resolve(path),
        id: `manual-${basename(path, '.md')}`,
        title: `Manual/${group.split('\n', 1)[0]}/${sidebarName(name)}`,
      }),
    ),
  );
}

const pageAt = (path) => listManual().find((page) => page.path === resolve(path));

// Storybook makes a docs page only for a file with a story, so each gets one that is hidden.
const TAGS = ['autodocs', '!dev', '!test'];

export const manualIndexer = {
  test: MARKDOWN,
  async createIndex(importPath) {
    const { id, title } = pageAt(importPath);
    return [{ type: 'story', importPath, exportName: 'Text', metaId: id, title, tags: TAGS }];
  },
};

export const manualPlugin = {
  name: 'react-game-input:manual',
  enforce: 'pre',
  transform(_markdown, path) {
    const page = MARKDOWN.test(path) && pageAt(path);
    if (!page) return undefined;
    const meta = { id: page.id, title: page.title, tags: TAGS };
    const code = `
      import { createElement } from 'react';
      import { ManualPage } from '../stories/docs/ManualPage.tsx';
      const page = () => createElement(ManualPage, { file: '${basename(path)}' });
      export default { ...${JSON.stringify(meta)}, parameters: { docs: { page } } };
      export const Text = { render: () => null };`;
    return { code, map: null };
  },
};
