import { Title } from '@storybook/addon-docs/blocks';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { types } from 'virtual:reference';
import { Glossary } from './Glossary.js';

const page = () => (
  <>
    <Title />
    <p>These are the types that the pages of the hooks and components name.</p>
    <Glossary ids={Object.keys(types)} />
  </>
);

const meta = {
  id: 'types',
  title: 'Manual/Types',
  tags: ['autodocs'],
  parameters: { docs: { page } },
} satisfies Meta;

export default meta;

// Storybook makes a docs page only for a file with a story.
export const Hidden: StoryObj = { tags: ['!dev'], render: () => <></> };
