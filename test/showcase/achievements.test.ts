// @vitest-environment node
import { expect, it } from 'vitest';
import { watchAchievements } from '../../stories/showcase/observers/achievements.js';

const kill = (changes = {}) => ({
  type: 'kill',
  player: 0,
  victim: 'drone',
  streak: 1,
  ...changes,
});
const wave = (number) => ({ type: 'wave', checkpoint: { wave: number } });
const beam = { type: 'beam', player: 0 };
const pierce = kill({ by: 'beam' });

function earnedBy(events) {
  const earned = [];
  events.forEach(watchAchievements((it) => earned.push(it)));
  return earned;
}

it.each([
  ['First contact', [kill()], [{ type: 'dent', player: 0 }]],
  ['Skewer', [beam, pierce, pierce, pierce], [beam, pierce, pierce, beam, pierce]],
  ['Skewer', [beam, pierce, pierce, pierce], [beam, pierce, pierce, { ...pierce, player: 1 }]],
  ['Sharpshooter', [kill({ streak: 15 })], [kill({ streak: 14 })]],
  ['Close encounter', [kill({ victim: 'saucer' })], [kill()]],
  ['Untouched', [wave(1), wave(2)], [wave(1), { type: 'hit', player: 0 }, wave(2)]],
  ['Untouched', [wave(2), wave(3)], [wave(2), wave(2), wave(1)]],
  ['Regicide', [kill({ victim: 'mother' })], [kill({ victim: 'tank' })]],
  ['Stargazer', [{ type: 'beacon', left: 0 }], [{ type: 'beacon', left: 1 }]],
  ['Old school', [{ type: 'cheat' }], [wave(1)]],
])('gives %s for the deed, and not for a near miss', (name, deed, nearMiss) => {
  expect(earnedBy(deed)).toContain(name);
  expect(earnedBy(nearMiss)).not.toContain(name);
});
