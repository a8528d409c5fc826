import type { StoryContext } from '@storybook/react-vite';

/** Lands a finger on the middle of the story's on-screen control, and drags it to the right edge. */
export async function holdRightEdge({ canvasElement, userEvent }: StoryContext) {
  const target = canvasElement.querySelector('[data-corner]')!;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  const clientY = (top + bottom) / 2;
  await userEvent.pointer([
    { keys: '[TouchA>]', target, coords: { clientX: (left + right) / 2, clientY } },
    { pointerName: 'TouchA', coords: { clientX: right, clientY } },
  ]);
}
