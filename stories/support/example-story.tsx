import type { StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { Card, Page } from './layout.js';

/** A story that runs a hook's own example, from `stories/examples`. */
export const exampleStory = (Example: ComponentType, title: string, intro: string): StoryObj => ({
  parameters: { docs: { story: { height: 260 } } },
  render: (args) => (
    <Page title={title} intro={intro}>
      <Card title="The example, running" data-example>
        <Example {...args} />
      </Card>
    </Page>
  ),
});
