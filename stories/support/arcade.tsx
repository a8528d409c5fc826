import type { ComponentProps, ReactNode } from 'react';
import { GameMenu, useGameShell } from 'react-game-input';
import 'react-game-input/styles.css';
import { useTakeKeyboard } from './layout.js';
import './arcade.css';

/** Every game's picture is a square of this many units. */
export const SIZE = 560;

export type Phase = 'ready' | 'playing' | 'over';

/** A page that a game fills: its scores, a square picture, and room for the shell's controls. */
export function Arcade({ title, children }: { title: string; children: ReactNode }) {
  useTakeKeyboard();
  return (
    <main className="genre" data-theme="dark">
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export const Scores = (props: ComponentProps<'div'>) => <div className="genre-scores" {...props} />;

export const Screen = (props: ComponentProps<'div'>) => <div className="genre-screen" {...props} />;

interface TitleProps {
  phase: Phase;
  /** What to do in the game. */
  goal: string;
  /** How it ended. */
  result: string;
  onPlay: () => void;
  /** More buttons. */
  children?: ReactNode;
}

/** What covers a game before it starts, and when it is over. */
export function TitleCard({ phase, goal, result, onPlay, children }: TitleProps) {
  const { openControls } = useGameShell();
  const isOver = phase === 'over';
  if (phase === 'playing') return null;
  return (
    <div className="genre-title">
      <GameMenu className="rgi-surface" ignoreMashing={isOver}>
        <h2 className="rgi-title">{isOver ? result : 'Ready?'}</h2>
        <p className="rgi-muted">{goal}</p>
        <button type="button" className="rgi-button" data-variant="primary" onClick={onPlay}>
          {isOver ? 'Play again' : 'Play'}
        </button>
        {children}
        <button type="button" className="rgi-button" onClick={openControls}>
          Controls
        </button>
      </GameMenu>
    </div>
  );
}
