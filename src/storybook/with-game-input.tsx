import {
  createContext,
  useContext,
  useInsertionEffect,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { invalidOption } from '../core/support/binding-error.js';
import { InputProvider } from '../react/input-provider.js';
import { useCommitEffect } from '../react/internal/effects.js';
import { Dock } from './dock/dock.js';
import { raiseShield } from './dock/shield.js';
import { storyPadOf, type StoryPad } from './pads/story-pad.js';
import { readSetup, type Setup } from './parameter.js';
import { StoryInput, mounted } from './story-input.js';

/** The part of Storybook's context that this entry reads. */
export interface StoryContext {
  readonly id: string;
  readonly parameters: { readonly [name: string]: unknown };
  readonly viewMode?: string | undefined;
  readonly canvasElement?: Element | undefined;
}

interface StoryScopeProps {
  readonly setup: Setup;
  readonly context: StoryContext;
  readonly children: ReactNode;
}

const IsDecorated = /* @__PURE__ */ createContext(false);

function StoryScope({ setup, context, children }: StoryScopeProps): ReactNode {
  const [input] = useState(() => new StoryInput(setup, context.id, context.canvasElement));
  const hasPads = input.pads.length > 0;
  // Before any manager listens, and with no pad too: another story on the page may have one.
  useInsertionEffect(raiseShield, []);
  useCommitEffect(() => (hasPads ? input.mount() : undefined), [input, hasPads]);
  return (
    <IsDecorated.Provider value>
      <InputProvider manager={input.manager}>{children}</InputProvider>
      {hasPads && (
        <Dock story={input} startsFolded={setup.isFolded} isInline={context.viewMode === 'docs'} />
      )}
    </IsDecorated.Provider>
  );
}

/** The decorator may be listed both in the preview and in a meta. */
const OutermostScope = (props: StoryScopeProps): ReactNode =>
  useContext(IsDecorated) ? props.children : <StoryScope {...props} />;

/**
 * A Storybook decorator that gives each story a manager of its own, which saves nothing. The
 * parameter `gameInput: { pad: 'xbox' }` adds a drawn pad to click.
 */
export function withGameInput(Story: () => ReactNode, context: StoryContext): ReactElement {
  const setup = readSetup(context.parameters);
  return (
    <OutermostScope key={JSON.stringify([context.id, setup])} setup={setup} context={context}>
      <Story />
    </OutermostScope>
  );
}

/** A story's drawn pad, for its play function. `index` is its place in the `pad` list, from 0. */
export function getStoryPad(
  context: Pick<StoryContext, 'id' | 'canvasElement'>,
  index = 0,
): StoryPad {
  if (typeof context?.id !== 'string')
    throw invalidOption('getStoryPad needs the whole context that the play function was given.');
  // A docs page shows its first story twice.
  const copies = mounted.filter(({ storyId }) => storyId === context.id);
  const story = copies.find(({ canvas }) => canvas === context.canvasElement) ?? copies[0];
  if (!story)
    throw invalidOption(
      `The story "${context.id}" shows no pad. Give it the decorator withGameInput and the parameter gameInput: { pad: 'xbox' }, and let it render first.`,
    );
  const pad = story.pads[index];
  if (!pad)
    throw invalidOption(
      `The story "${context.id}" has no pad ${index}. Pads count from 0, and gameInput.pad lists ${story.pads.length}.`,
    );
  return storyPadOf(pad);
}
