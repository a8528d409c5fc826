/** A small patience with free cells. Every card lies open, and every deal can be won. */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const SUITS = ['spades', 'hearts', 'clubs', 'diamonds'] as const;
export const COLUMNS = 6;

export interface Card {
  readonly suit: (typeof SUITS)[number];
  readonly rank: number;
}

export interface Pile {
  readonly name: string;
  readonly kind: 'home' | 'column' | 'cell';
  readonly suit?: Card['suit'];
  readonly cards: readonly Card[];
}

export type Table = readonly Pile[];
export type Move = { readonly from: Pile; readonly to: Pile };

export const isRed = ({ suit }: Pick<Card, 'suit'>) => suit === 'hearts' || suit === 'diamonds';
export const nameOf = ({ rank, suit }: Card) => `${rank === 1 ? 'Ace' : rank} of ${suit}`;
export const isWon = (table: Table) => table.every((it) => it.kind === 'home' || !it.cards.length);

export function fits(card: Card, { kind, suit, cards }: Pile): boolean {
  const top = cards.at(-1);
  if (kind === 'home') return card.suit === suit && card.rank === cards.length + 1;
  return !top || (kind === 'column' && top.rank === card.rank + 1 && isRed(top) !== isRed(card));
}

export const play = (table: Table, { from, to }: Move): Table =>
  table.map((pile) => {
    if (pile === from) return { ...pile, cards: pile.cards.slice(0, -1) };
    return pile === to ? { ...pile, cards: [...pile.cards, from.cards.at(-1)!] } : pile;
  });

/** Those that bring a card home come first. */
export const movesOf = (table: Table): Move[] =>
  table.flatMap((to) =>
    table
      .filter(({ kind, cards }) => kind !== 'home' && cards.length && fits(cards.at(-1)!, to))
      .map((from) => ({ from, to })),
  );

/** How far a table looks from a win: the cards that are out, and those that bury a lower one. */
const distanceOf = (table: Table) =>
  table
    .filter(({ kind }) => kind !== 'home')
    .flatMap(({ cards }) =>
      cards.map(({ rank }, at) => (cards.slice(0, at).some((it) => it.rank < rank) ? 6 : 4)),
    )
    .reduce((sum, cost) => sum + cost, 0);

/** The moves to a win, if a short search finds one. */
export function solve(start: Table): Move[] | undefined {
  const open = [{ table: start, moves: [] as Move[], cost: 0 }];
  const seen = new Set<string>();
  while (open.length && seen.size < 3000) {
    const { table, moves } = open.sort((a, b) => b.cost - a.cost).pop()!;
    if (isWon(table)) return moves;
    for (const move of movesOf(table)) {
      const next = play(table, move);
      const piles = next.map(({ kind, cards }) => kind + cards.map(nameOf).join());
      const key = piles.sort().join();
      if (seen.has(key)) continue;
      seen.add(key);
      open.push({ table: next, moves: [...moves, move], cost: distanceOf(next) + moves.length });
    }
  }
  return undefined;
}

export function deal(seed: number, ranks: number, cells: number): Table {
  const random = xoroshiro128plus(seed);
  const times = <Item>(length: number, make: (index: number) => Item) =>
    Array.from({ length }, (_, index) => make(index));
  for (;;) {
    const deck = SUITS.flatMap((suit) => times(ranks, (index) => ({ suit, rank: index + 1 })));
    const shuffled = times(
      deck.length,
      () => deck.splice(uniformInt(random, 0, deck.length - 1), 1)[0]!,
    );
    const table: Table = [
      ...SUITS.map((suit): Pile => ({ name: `Home of ${suit}`, kind: 'home', suit, cards: [] })),
      ...times<Pile>(COLUMNS, (column) => ({
        name: `Column ${column + 1}`,
        kind: 'column',
        cards: shuffled.filter((_, index) => index % COLUMNS === column),
      })),
      ...times<Pile>(cells, (cell) => ({ name: `Free cell ${cell + 1}`, kind: 'cell', cards: [] })),
    ];
    if (solve(table)) return table;
  }
}
