import type { ArgTypes, StoryContext } from '@storybook/react-vite';
import type { Member } from 'virtual:reference';
import { subjectOf } from './subject.js';

function argTypeOf({ name, choices, type, description, ...prop }: Member): ArgTypes[string] {
  const defaultValue = { summary: prop.default?.replaceAll('`', '') };
  const row = { name, description, table: { type: { summary: type }, defaultValue } };
  if (choices) return { ...row, options: choices, control: { type: 'inline-radio' } };
  return type === 'boolean' || type === 'number' ? { ...row, control: { type } } : row;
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
