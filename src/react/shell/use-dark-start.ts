import { useCommitEffect } from '../internal/effects.js';

const MARK = 'data-rgi-shell';

let shells = 0;

/**
 * Tells the style sheet that the page has a shell, whose screens start from the dark look. Marking
 * the screens themselves would hide the colours that a game sets on an element around them.
 */
export function useDarkStart(): void {
  useCommitEffect(() => {
    const count = (change: number) => {
      shells += change;
      document.documentElement.toggleAttribute(MARK, shells > 0);
    };
    count(1);
    return () => count(-1);
  }, []);
}
