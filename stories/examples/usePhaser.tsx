import { useLayoutEffect, useRef } from 'react';
import { usePhaser, type PhaserGameLike } from 'react-game-input';

type Game = PhaserGameLike & { destroy(removeCanvas: boolean): void };

/** Put it inside a `<GameShell>`. `startGame` returns a `new Phaser.Game`. */
export function PhaserGame({ startGame }: { startGame: (parent: HTMLElement) => Game }) {
  const parent = useRef<HTMLDivElement>(null);
  const game = useRef<Game | null>(null);
  useLayoutEffect(() => {
    const started = (game.current = startGame(parent.current!));
    return () => started.destroy(true);
  }, [startGame]);
  usePhaser(game);
  return <div ref={parent} />;
}
