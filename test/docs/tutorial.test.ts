// @vitest-environment node
import { expect, it } from 'vitest';
import { compile } from './compile.js';
import { steps } from './tutorial-steps.js';

const isTypeScript = ({ language }) => /^tsx?$/.test(language);

it('names the file of every TypeScript block in the tutorial', () => {
  const blocks = steps.flatMap((step) => step.blocks).filter(isTypeScript);
  expect(blocks.filter(({ path }) => !path)).toEqual([]);
});

it('compiles the game as it stands after each step of the tutorial', { timeout: 120_000 }, () => {
  const sources = steps.flatMap((_, last) =>
    steps
      .slice(0, last + 1)
      .flatMap(({ blocks }) => blocks.filter(isTypeScript))
      .map(({ path, code }) => [`step-${last}/${path}`, code]),
  );
  expect(steps).toHaveLength(7);
  expect(compile(Object.fromEntries(sources))).toEqual({ stdout: '', status: 0 });
});
