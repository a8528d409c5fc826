import { DocsContext, useOf } from '@storybook/addon-docs/blocks';
import { useContext, type MouseEvent, type ReactNode } from 'react';
import { components } from 'storybook/internal/components';
import { NAVIGATE_URL } from 'storybook/internal/core-events';

export const usePageId = () => `${useOf('meta', ['meta']).preparedMeta.id}--docs`;

/**
 * Leads to a docs page's id, an `#anchor` or both. Storybook's own link to an anchor also navigates
 * the frame, which takes a second Back to undo.
 */
export function Link({ to, children }: { to: string; children: ReactNode }) {
  const { channel } = useContext(DocsContext);
  const here = usePageId();
  const [page, anchor] = to.split('#');
  const hash = anchor ? `#${anchor}` : '';
  const address = `?path=/docs/${page || here}${hash}`;

  function follow(event: MouseEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    channel.emit(NAVIGATE_URL, hash && (page || here) === here ? hash : address);
  }

  return (
    <components.a href={`./${address}`} onClick={follow}>
      {children}
    </components.a>
  );
}
