import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { eventually, whenTested, withSource } from '../support/story.js';
import { InspectorDemo } from './InspectorDemo.js';
import source from './InspectorDemo.tsx?raw';

const meta = {
  title: 'Workers and replays/InputInspector',
  component: InspectorDemo,
  tags: ['autodocs'],
  parameters: { manual: 'inspector.md' },
  args: { recorder: true },
} satisfies Meta;

export default meta;

export const Inspector: StoryObj = {
  parameters: withSource(source, 720),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('Mask the dash'));
    await userEvent.keyboard('[Space]');
    await eventually(() =>
      expect(canvas.getByText('Space did nothing').closest('[data-outcome]')).toHaveTextContent(
        'it is masked (dash)',
      ),
    );
    await userEvent.click(canvas.getByText('Rebind the dash'));
    await userEvent.keyboard('[Space]');
    await canvas.findAllByText(/rebound it from Space to KeyF/, {}, { timeout: 10_000 });
    await expect(canvas.getByText('Dash on Space')).toBeVisible();

    await userEvent.click(canvas.getByRole('button', { name: 'Replay' }));
    const step = await canvas.findByRole('button', { name: 'Step' }, { timeout: 10_000 });
    const game = canvas.getByRole('img', { name: 'A comet among stars' });
    const span = step.getBoundingClientRect().bottom - game.getBoundingClientRect().top;
    await expect(span).toBeLessThan(innerHeight);
  }),
};
