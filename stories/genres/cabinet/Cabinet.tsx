import type { ComponentProps } from 'react';
import { ActionPrompt, EngineErrorBoundary, type ActionMap } from 'react-game-input';
import 'react-game-input/styles.css';
import { Page, Stage } from '../../support/index.js';
import './cabinet.css';

/** Every game's picture is a square of this many units. */
export const SIZE = 560;

/** The frame of each game. Its boundary shows "Controller disconnected". */
export function Cabinet({ children, ...page }: ComponentProps<typeof Page>) {
  return (
    <Page {...page}>
      <Stage data-theme="dark">
        <EngineErrorBoundary>
          <div className="genre">{children}</div>
        </EngineErrorBoundary>
      </Stage>
    </Page>
  );
}

export const Scores = (props: ComponentProps<'div'>) => <div className="genre-scores" {...props} />;

export const Screen = (props: ComponentProps<'div'>) => <div className="genre-screen" {...props} />;

/** Room for the on-screen controls, which closes while they are hidden. */
export const Deck = (props: ComponentProps<'div'>) => <div className="genre-deck" {...props} />;

/** A map's actions, as the device in use has them bound. */
export function Legend({ map }: { map: ActionMap }) {
  return (
    <dl className="genre-legend">
      {Object.entries(map.actions).map(([action, { options }]) => (
        <div key={action}>
          <dt>{options.label ?? action}</dt>
          <dd>
            <ActionPrompt map={map} action={action} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
