import type { Point } from '../../support/sparks.js';

/** `#` is a wall, `@` the hero, `s` a slime, `*` a gem, `+` a potion, `k` the key and `>` the stairs. */
const FLOORS = [
  [
    '###########',
    '#..*#....k#',
    '#.#.#.##..#',
    '#.#...#*s.#',
    '#.###.###.#',
    '#...@..*..#',
    '###.#.###.#',
    '#*..#...#.#',
    '#.s.###.#.#',
    '#+..#>..s.#',
    '###########',
  ],
  [
    '###########',
    '#k.s..#*.>#',
    '#.###.#.s.#',
    '#*#...##.##',
    '###.#.....#',
    '#...#.###.#',
    '#.###.s+#.#',
    '#.s*#.###.#',
    '#.###...s.#',
    '#....@..#*#',
    '###########',
  ],
  [
    '###########',
    '#*.s.#.s.k#',
    '#.#..#..#.#',
    '#.##...##.#',
    '#..s......#',
    '##.##>##.##',
    '#....#.s..#',
    '#.##...##.#',
    '#+#..#..#.#',
    '#*.s.#...@#',
    '###########',
  ],
];
const FULL_HEALTH = 5;
const SCENT = 4;

export interface Thing extends Point {
  id: number;
  mark: string;
  wounds: number;
}

export interface Crawl {
  floor: number;
  hero: Point;
  things: Thing[];
  health: number;
  gems: number;
  steps: number;
  hasWon: boolean;
  news: string;
}

export const tilesOf = (floor: number) =>
  FLOORS[floor]!.flatMap((row, y) => row.split('').map((mark, x) => ({ x, y, mark })));

const isWall = (floor: number, { x, y }: Point) => FLOORS[floor]![y]![x] === '#';
const stepsBetween = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const thingAt = ({ things }: Crawl, place: Point) => things.find((it) => !stepsBetween(it, place));

function enter(floor: number) {
  const tiles = tilesOf(floor);
  return {
    floor,
    hero: tiles.find(({ mark }) => mark === '@')!,
    things: tiles
      .map((tile, id) => ({ ...tile, id, wounds: 0 }))
      .filter(({ mark }) => 's*+k>'.includes(mark)),
    news: 'Find the key, then the stairs.',
  };
}

export const createCrawl = (): Crawl => ({
  ...enter(0),
  health: FULL_HEALTH,
  gems: 0,
  steps: 0,
  hasWon: false,
});

export const isOver = ({ health, hasWon }: Crawl) => hasWon || health === 0;

function moveSlimes(crawl: Crawl) {
  const { hero } = crawl;
  for (const slime of crawl.things) {
    const gap = stepsBetween(slime, hero);
    if (slime.mark !== 's' || gap > SCENT) continue;
    if (gap === 1) {
      crawl.health = Math.max(0, crawl.health - 1);
      crawl.news = 'A slime bites you!';
      continue;
    }
    const ways = [
      { x: slime.x + Math.sign(hero.x - slime.x), y: slime.y },
      { x: slime.x, y: slime.y + Math.sign(hero.y - slime.y) },
    ];
    Object.assign(
      slime,
      ways.find((way) => !isWall(crawl.floor, way) && !thingAt(crawl, way)),
    );
  }
}

/** One turn: the hero steps, strikes or with no direction waits, and then the slimes move. */
export function takeTurn(before: Crawl, direction: Point): Crawl {
  const to = { x: before.hero.x + direction.x, y: before.hero.y + direction.y };
  if (isOver(before) || isWall(before.floor, to)) return before;
  const crawl = { ...structuredClone(before), steps: before.steps + 1, news: '' };
  const thing = thingAt(crawl, to);

  if (thing?.mark === '>') {
    if (crawl.things.some(({ mark }) => mark === 'k'))
      return { ...before, news: 'The stairs are locked.' };
    return FLOORS[crawl.floor + 1]
      ? { ...crawl, ...enter(crawl.floor + 1) }
      : { ...crawl, hasWon: true };
  }
  if (thing?.mark === 's') thing.wounds++;
  else crawl.hero = to;
  if (thing?.mark === '*') crawl.gems++;
  if (thing?.mark === '+') crawl.health = FULL_HEALTH;
  if (thing?.mark === 'k') crawl.news = 'The stairs are open.';
  // A slime takes two blows.
  if (thing?.wounds !== 1) crawl.things = crawl.things.filter((other) => other !== thing);
  moveSlimes(crawl);
  return crawl;
}
