import type { GameEvent, Observer } from '../simulation/events.js';
import type { Words } from '../words/en.js';

export type Achievement = keyof Words['awards'];

/** Watches the events, and calls `earn` each time one is deserved. The game knows nothing of it. */
export function watchAchievements(earn: (achievement: Achievement) => void): Observer {
  const beamKills = [0, 0];
  let cleanWave: number | undefined;

  function onKill({ player, victim, by, streak }: Extract<GameEvent, { type: 'kill' }>) {
    earn('First contact');
    if (by === 'beam' && ++beamKills[player]! === 3) earn('Skewer');
    if (streak === 15) earn('Sharpshooter');
    if (victim === 'saucer') earn('Close encounter');
    if (victim === 'mother') earn('Regicide');
  }

  return (event) => {
    if (event.type === 'kill') onKill(event);
    if (event.type === 'beam') beamKills[event.player] = 0;
    if (event.type === 'hit') cleanWave = undefined;
    if (event.type === 'beacon' && event.left === 0) earn('Stargazer');
    if (event.type === 'cheat') earn('Old school');
    if (event.type === 'wave') {
      if (cleanWave === event.checkpoint.wave - 1) earn('Untouched');
      cleanWave = event.checkpoint.wave;
    }
  };
}
