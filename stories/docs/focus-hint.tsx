import type { Decorator } from '@storybook/react-vite';
import { useSyncExternalStore } from 'react';
import './focus-hint.css';

function subscribe(onChange: () => void) {
  const subscription = new AbortController();
  for (const type of ['focus', 'blur']) addEventListener(type, onChange, subscription);
  return () => subscription.abort();
}

function FocusHint() {
  const hasFocus = useSyncExternalStore(subscribe, () => document.hasFocus());
  return hasFocus ? null : (
    <p className="docs-focus-hint" aria-hidden>
      Click the demo to give it the keys
    </p>
  );
}

/** A story is in a frame, which hears no key until it has the focus. */
export const withFocusHint: Decorator = (Story) => (
  <>
    <Story />
    <FocusHint />
  </>
);
