import type { StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';

export const isTested = import.meta.env.MODE === 'test';

/** A play function for the test run only: in Storybook the controls belong to the visitor. */
export const whenTested = (play: StoryObj['play']) => (isTested ? play : undefined);

/** A story's (not a meta's) parameters that show `code`, a `?raw` import, on the docs page. */
export const withSource = (code: string, height = 480) => ({
  docs: { source: { code, language: 'tsx' }, story: { height: `${height}px` } },
});

/** Waits until `check` passes, with patience for a busy machine. */
export const eventually = (check: () => unknown) => waitFor(check, { timeout: 10_000 });

/** The text of the `Readout` with this label. */
export const readout = (label: string) => screen.getByLabelText(label).textContent;

export const expectReadout = (label: string, text: string) =>
  eventually(() => expect(readout(label)).toBe(text));

export async function frames(count = 3) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}
