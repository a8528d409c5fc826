import type { ArgTypes, StoryContext } from '@storybook/react-vite';
import type { Member } from 'virtual:reference';
import { subjectOf } from './subject.js';

function argTypeOf({ name, choices, type, description }: Member): ArgTypes[string] {
  if (choices) return { name, description, options: choices, control: { type: 'inline-radio' } };
  if (type === 'boolean' || type === 'number') return { name, description, control: { type } };
  return { name, description };
}

/** Gives each arg that is a prop of the story's component the control that the prop's type asks for. */
export function controlsFromSource({
  title,
  initialArgs,
  argTypes,
}: Pick<StoryContext, 'title' | 'initialArgs' | 'argTypes'>): StoryContext['argTypes'] {
  const subject = subjectOf(title);
  const props = subject?.kind === 'component' ? subject.props : [];
  const entries = props
    .filter(({ name }) => name in initialArgs)
    .map((prop) => [prop.name, { ...argTypeOf(prop), ...argTypes[prop.name] }]);
  return { ...argTypes, ...Object.fromEntries(entries) };
}
