import type { Checkpoint, Setup } from './simulation/world.js';

export type Mode = 'title' | 'playing' | 'paused' | 'flight' | 'over' | 'replay';

export interface GameState {
  readonly mode: Mode;
  /** The round in progress. A new `id` makes a new world. */
  readonly round?: { readonly id: number; readonly setup: Setup };
  /** Where a retry after a crash goes on from. */
  readonly checkpoint?: Checkpoint;
}

/** Where each step leads. One that a mode does not list is ignored there. */
const STEPS = {
  title: { fly: 'flight' },
  playing: { pause: 'paused', lose: 'over' },
  paused: { back: 'playing', fly: 'flight' },
  flight: { back: 'paused' },
  over: { watch: 'replay' },
  replay: { back: 'over' },
} as const;

type Step = 'fly' | 'pause' | 'lose' | 'back' | 'watch';

export type Message =
  | { readonly type: Step | 'retry' | 'quit' }
  | { readonly type: 'start'; readonly setup: Setup }
  | { readonly type: 'reach'; readonly checkpoint: Checkpoint };

export type Send = (message: Message) => void;

export const TITLE: GameState = { mode: 'title' };

const play = ({ round }: GameState, setup: Setup): GameState => ({
  mode: 'playing',
  round: { id: (round?.id ?? 0) + 1, setup },
  checkpoint: setup.from,
});

export function transition(state: GameState, message: Message): GameState {
  const { round, checkpoint } = state;
  switch (message.type) {
    case 'start':
      return play(state, { ...message.setup, from: undefined });
    case 'reach':
      return { ...state, checkpoint: message.checkpoint };
    case 'retry':
      return round ? play(state, { ...round.setup, from: checkpoint }) : state;
    case 'quit':
      return TITLE;
    default: {
      const steps: Partial<Record<Step, Mode>> = STEPS[state.mode];
      const mode = steps[message.type];
      if (mode === 'paused' && !round) return TITLE;
      return mode ? { ...state, mode } : state;
    }
  }
}
