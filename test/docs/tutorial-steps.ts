import { readFileSync } from 'node:fs';

/** A code block of the tutorial. One that gives a file has its `path`, and "Create" or "Replace". */
interface Block {
  language: string;
  code: string;
  verb?: string;
  path?: string;
}

const BLOCK = /^(?:(Create|Replace) `(.+)`:\n\n)?```(\w+)\n([^]*?)^```$/gm;

/** The sections of docs/tutorial.md that have code, in order. */
export const steps = readFileSync(new URL('../../docs/tutorial.md', import.meta.url), 'utf8')
  .split(/^## /m)
  .map((section) => ({
    title: section.slice(0, section.indexOf('\n')),
    blocks: [...section.matchAll(BLOCK)].map(([, verb, path, language, code]): Block => ({
      verb,
      path,
      language: language!,
      code: code!,
    })),
  }))
  .filter(({ blocks }) => blocks.length);
