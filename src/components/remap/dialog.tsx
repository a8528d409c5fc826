import { useId, useRef, type ReactNode } from 'react';
import { Listeners } from '../../core/support/listeners.js';
import { useCommitEffect } from '../../react/internal/effects.js';

interface DialogProps {
  /** What it shows. */
  readonly topic: string;
  readonly title: string;
  readonly description?: ReactNode;
  readonly children: ReactNode;
}

/** Menu navigation marks the focus for a gamepad, which the browser cannot see. */
const MARK = 'data-menu-focus';

/** Covers the panel, takes the focus and gives it back. */
export function Cover({ topic, children }: Pick<DialogProps, 'topic' | 'children'>): ReactNode {
  const cover = useRef<HTMLDivElement>(null);

  useCommitEffect(() => {
    const element = cover.current!;
    const behind = element.previousElementSibling!;
    const opener = (element.getRootNode() as Document).activeElement as HTMLElement | null;
    const isMarked = !!opener?.hasAttribute(MARK);
    const focus = (item: HTMLElement | null) => {
      item?.focus({ preventScroll: true });
      if (isMarked) item?.setAttribute(MARK, '');
    };
    const listeners = new Listeners();
    // The wheel is being bound, so it must not scroll the page.
    if (topic === 'capture')
      listeners.on(element, 'wheel', (event) => event.preventDefault(), { passive: false });
    focus(
      element.querySelector<HTMLElement>('[data-autofocus]') ??
        (element.firstElementChild as HTMLElement),
    );
    behind.setAttribute('inert', '');
    return () => {
      listeners.removeAll();
      behind.removeAttribute('inert');
      focus(opener);
    };
  }, [topic]);

  return (
    <div className="rgi-remap-cover" ref={cover}>
      {children}
    </div>
  );
}

export function Dialog({ topic, title, description, children }: DialogProps): ReactNode {
  const id = useId();
  return (
    <Cover topic={topic}>
      <div
        className="rgi-surface rgi-remap-dialog"
        role="alertdialog"
        aria-modal
        aria-labelledby={id}
        aria-describedby={description ? `${id}-text` : undefined}
        tabIndex={-1}
        data-topic={topic}
      >
        <h3 className="rgi-title" id={id}>
          {title}
        </h3>
        {description && <div id={`${id}-text`}>{description}</div>}
        {children}
      </div>
    </Cover>
  );
}
