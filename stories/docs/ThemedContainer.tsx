import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import { useSyncExternalStore, type PropsWithChildren } from 'react';
import { themes } from 'storybook/theming';
import { KeepPlace } from './KeepPlace.js';
import './docs.css';

const dark = matchMedia('(prefers-color-scheme: dark)');

function subscribe(onChange: () => void) {
  dark.addEventListener('change', onChange);
  return () => dark.removeEventListener('change', onChange);
}

/** The frame of every docs page. It follows the system's light or dark setting, as the demos do. */
export function ThemedContainer({ children, ...props }: PropsWithChildren<DocsContainerProps>) {
  const isDark = useSyncExternalStore(subscribe, () => dark.matches);
  return (
    <DocsContainer {...props} theme={isDark ? themes.dark : themes.light}>
      <KeepPlace>{children}</KeepPlace>
    </DocsContainer>
  );
}
