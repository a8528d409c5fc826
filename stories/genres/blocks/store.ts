import { create } from 'zustand';
import type { Phase } from '../../support/arcade.js';
import { createWell, fall, fits, landing, move, turn, type Well } from './rules.js';

export const useBlocks = create(() => ({ phase: 'ready' as Phase, well: createWell() }));

function change(rule: (well: Well) => Well) {
  useBlocks.setState((state) => {
    if (state.phase !== 'playing') return state;
    const well = rule(state.well);
    return { well, phase: fits(well, well.piece) ? 'playing' : 'over' };
  });
}

/** The game knows nothing of React or of input. */
export const game = {
  play: () =>
    useBlocks.setState(({ phase, well }) => ({
      phase: 'playing',
      well: phase === 'over' ? createWell() : well,
    })),
  leave: () => useBlocks.setState(({ phase }) => ({ phase: phase === 'over' ? phase : 'ready' })),
  move: (x: number, y: number) => change((well) => move(well, x, y)),
  turn: (by: 1 | -1) => change((well) => turn(well, by)),
  fall: () => change(fall),
  drop: () => change((well) => fall(landing(well))),
};
