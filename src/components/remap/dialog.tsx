import { useId, useRef, type ReactNode } from 'react';
import { Cleanups } from '../../core/support/cleanups.js';
import { useCommitEffect } from '../../react/internal/effects.js';
import { openModal } from '../../react/screens/open-modal.js';
import { useGamePage } from '../../react/screens/use-game-page.js';

interface DialogProps {
  /** What it shows. */
  readonly topic: string;
  readonly title: string;
  readonly description?: ReactNode;
  readonly children: ReactNode;
}

/** Covers the panel, takes the focus and gives it back. */
export function Cover({ topic, children }: Pick<DialogProps, 'topic' | 'children'>): ReactNode {
  const cover = useRef<HTMLDivElement>(null);
  const page = useGamePage();

  useCommitEffect(() => {
    const element = cover.current!;
    const cleanups = new Cleanups();
    // The wheel is being bound, so it must not scroll the page.
    if (topic === 'capture')
      cleanups.listen(element, 'wheel', (event) => event.preventDefault(), { passive: false });
    const start = element.firstElementChild as HTMLElement;
    cleanups.add(openModal(element, page, { place: () => element.parentElement, start }));
    return cleanups.run;
  }, [page, topic]);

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
