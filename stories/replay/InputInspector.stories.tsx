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
  parameters: withSource(source, 1200),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('Mask the dash'));
    await userEvent.keyboard('[Space]');
    await eventually(() =>
      expect(canvas.getByText('Space did nothing').closest('[data-outcome]')).toHaveTextContent(
        'it is masked (dash)',
      ),
    );
  }),
};
