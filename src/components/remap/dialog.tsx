import { useId, useRef, type ReactNode } from 'react';
import { Cleanups } from '../../core/support/cleanups.js';
import { useCommitEffect } from '../../react/internal/effects.js';
import { useModal } from '../../react/screens/use-modal.js';
import { Choices } from '../button.js';

interface DialogProps {
  /** What it shows. */
  readonly topic: string;
  readonly title: string;
  readonly description?: ReactNode;
  readonly children: ReactNode;
}

const OVER_PANEL = {
  place: (cover: HTMLElement) => cover.parentElement,
  start: (cover: HTMLElement) => cover.firstElementChild as HTMLElement,
};

/** A capture takes every key, so the panel need not be inert, which makes Orca lose its place. */
const CAPTURING = {
  place: () => null,
  start: (cover: HTMLElement) => cover.querySelector<HTMLElement>('.rgi-remap-capture')!,
};

/** Covers the panel, takes the focus and gives it back. */
export function Cover({ topic, children }: Pick<DialogProps, 'topic' | 'children'>): ReactNode {
  const cover = useRef<HTMLDivElement>(null);
  const isCapture = topic === 'capture';
  useModal(cover, isCapture ? CAPTURING : OVER_PANEL);
  useCommitEffect(() => {
    const cleanups = new Cleanups();
    // The wheel is being bound, so it must not scroll the page.
    if (isCapture)
      cleanups.listen(cover.current!, 'wheel', (event) => event.preventDefault(), {
        passive: false,
      });
    return cleanups.run;
  }, [isCapture]);

  return (
    // A capture has no time for a screen reader to read out its whole alert.
    <div className="rgi-remap-cover" ref={cover} aria-live={isCapture ? 'off' : undefined}>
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
        <Choices>{children}</Choices>
      </div>
    </Cover>
  );
}
