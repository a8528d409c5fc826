import { useState } from 'react';
import type { Observer } from '../simulation/events.js';
import { watchAchievements, type Achievement } from './achievements.js';

export interface Records {
  readonly best: { readonly name: string; readonly score: number } | undefined;
  /** In the order that they were earned. */
  readonly earned: readonly Achievement[];
}

/** The best score and the achievements of this visit, and the observer that keeps them. */
export function useRecords(name: string): [Records, Observer] {
  const [best, setBest] = useState<Records['best']>();
  const [earned, setEarned] = useState<Records['earned']>([]);
  const [watch] = useState(() =>
    watchAchievements((it) => setEarned((all) => (all.includes(it) ? all : [...all, it]))),
  );
  const observe: Observer = (event) => {
    watch(event);
    if (event.type === 'over' && event.score > (best?.score ?? 0))
      setBest({ name, score: event.score });
  };
  return [{ best, earned }, observe];
}
