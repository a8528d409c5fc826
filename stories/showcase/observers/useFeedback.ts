import { useRumble, type RumbleEffect } from 'react-game-input';
import type { GameEvent, Observer } from '../simulation/events.js';

const EFFECTS: Partial<Record<GameEvent['type'], RumbleEffect | RumbleEffect[]>> = {
  shot: { duration: 40, weak: 0.25 },
  charged: { duration: 80, rightTrigger: 0.7 },
  beam: { duration: 220, strong: 0.6, weak: 0.4 },
  nova: { duration: 500, strong: 1, weak: 0.6 },
  hit: [
    { duration: 250, strong: 1 },
    { duration: 80, strong: 0 },
    { duration: 200, strong: 0.5 },
  ],
};

/** An observer that rumbles the pad or phone of the player whom an event concerns. */
export function useFeedback(players: number): Observer {
  const rumblers = [useRumble({ player: players > 1 ? 0 : undefined }), useRumble({ player: 1 })];
  return (event) => {
    const effect = EFFECTS[event.type];
    if (effect && 'player' in event) void rumblers[event.player]!.rumble(effect);
  };
}
