import { anchorOf } from './anchor.js';

const texts = import.meta.glob<string>('../../docs/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const images = import.meta.glob<string>('../../docs/images/*', { import: 'default', eager: true });

export const manualText = (file: string) => texts[`../../docs/${file}`] ?? '';

export const manualImage = (path: string) => images[`../../docs/${path}`];

/** The page and anchor at which Storybook shows a place in the manual, such as `players.md#the-lobby`. */
export function storybookLink(place: string) {
  const [, name, anchor = ''] = /^([\w-]+)\.md(#.*)?$/.exec(place) ?? [];
  return name && `manual-${name}--docs${anchor}`;
}

/** The titles that lead to a place in the manual, and the first example there. */
export function manualSection(place: string) {
  const [file = '', anchor] = place.split('#');
  const sections = manualText(file)
    .split(/^#+ /m)
    .slice(1)
    .map((text) => ({ title: text.split('\n', 1)[0]!, text }));
  const section = anchor ? sections.find(({ title }) => anchorOf(title) === anchor) : sections[0];
  if (!section) throw new Error(`The manual has no "${place}". Mend the story's \`manual\`.`);
  return {
    title: [...new Set([sections[0]!.title, section.title])].join(': '),
    example: /^```tsx?\n(.*?)^```$/ms.exec(section.text)?.[1],
  };
}
