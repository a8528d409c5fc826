import { useEffect, type ComponentProps, type ReactNode } from 'react';
import { KeyCap } from './widgets.js';
import './look.css';

interface PageProps {
  title: string;
  /** A sentence or two on what to try. */
  intro: ReactNode;
  /** What each control does, such as `{ Fire: ['Space', 'Click'] }`. */
  hints?: Record<string, string[]>;
  children: ReactNode;
}

/** Takes the keyboard from Storybook's sidebar as a story opens. */
export function useTakeKeyboard() {
  useEffect(() => {
    // The reader of a docs page wants the keys for scrolling.
    if (!window.frameElement?.matches('.docs-frame')) window.focus();
  }, []);
}

/** The frame of every story. */
export function Page({ title, intro, hints, children }: PageProps) {
  useTakeKeyboard();
  return (
    <main className="demo-page">
      <header className="demo-header">
        <h1>{title}</h1>
        <p>{intro}</p>
      </header>
      {hints && (
        <dl className="demo-hints">
          {Object.entries(hints).map(([action, keys]) => (
            <div key={action}>
              <dt>{action}</dt>
              <dd>
                {keys.map((key) => (
                  <KeyCap key={key}>{key}</KeyCap>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {children}
    </main>
  );
}

/** A titled panel, which tests find as a region of that name. */
export function Card({ title, children, ...props }: ComponentProps<'section'> & { title: string }) {
  return (
    <section className="demo-card" aria-label={title} {...props}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Equal columns that wrap on a narrow screen. */
export const Grid = (props: ComponentProps<'div'>) => <div className="demo-grid" {...props} />;

export const Row = (props: ComponentProps<'div'>) => <div className="demo-row" {...props} />;

export const Note = (props: ComponentProps<'p'>) => <p className="demo-note" {...props} />;

/** The dark box that a game is drawn in. It holds a canvas, and a `Hud` or `Overlay` above it. */
export const Stage = (props: ComponentProps<'div'>) => <div className="demo-stage" {...props} />;

export const Hud = (props: ComponentProps<'div'>) => <div className="demo-hud" {...props} />;

export const Overlay = (props: ComponentProps<'div'>) => (
  <div className="demo-overlay" {...props} />
);
