import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { ActionSelectorDemo } from './ActionSelectorDemo.js';
import source from './ActionSelectorDemo.tsx?raw';

/**
 * Brings the lasting fields of actions (`held`, `value`, `x`, `y`) into a render, for a HUD or a
 * menu. Results compare shallowly, and analog input renders at most once a frame. It works
 * without `useActionMap`, but hides and prevents nothing.
 */
const meta = {
  title: 'Hooks/useActionSelector',
  component: ActionSelectorDemo,
  tags: ['autodocs'],
} satisfies Meta;

export default meta;

export const Live: StoryObj = {
  parameters: withSource(source, 480),
  play: whenTested(async ({ userEvent }) => {
    const renders = readout('Renders of the button');
    await userEvent.keyboard('[KeyW>][KeyD>]');
    await expectReadout('Drive', '0.71, -0.71');
    await userEvent.keyboard('[/KeyW][/KeyD]');
    await expectReadout('Drive', '0.00, 0.00');
    await expect(readout('Renders of the button')).toBe(renders);
    await userEvent.keyboard('[KeyL]');
    await expectReadout('Lights', 'on');
  }),
};
