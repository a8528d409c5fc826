import { WIDTH, livesOf, type Box, type Invader, type Species, type World } from './world.js';

export const SPECIES = {
  drone: { width: 11, height: 8, health: 1, points: 10 },
  moth: { width: 13, height: 8, health: 1, points: 20 },
  jelly: { width: 9, height: 8, health: 1, points: 30 },
  tank: { width: 13, height: 8, health: 3, points: 50 },
  mother: { width: 45, height: 21, health: 40, points: 1000 },
};

const LETTERS: Record<string, Species> = {
  d: 'drone',
  m: 'moth',
  j: 'jelly',
  t: 'tank',
  M: 'mother',
};

const FORMATIONS = [
  [' jjjjjjj ', 'mmmmmmmmm', 'mmmmmmmmm', 'ddddddddd'],
  ['jj  t  jj', 'mjj t jjm', 'dmmjjjmmd', ' ddmmmdd ', '   ddd   '],
  ['j j j j j', 'tmtmtmtmt', 'm m m m m', 'ddddddddd', 'd d d d d'],
  ['j   M   j', 'mm     mm', 'ddt t tdd', ' ddddddd '],
];

const BUNKER = [' ##### ', '#######', '#######', '##   ##'];

export const ARRIVAL_TIME = 1.6;

/** Turns a picture made of letters into things, with x counted from its middle. */
function fromRows<Thing>(rows: string[], make: (letter: string, x: number, y: number) => Thing) {
  return rows.flatMap((row, y) =>
    row
      .split('')
      .flatMap((letter, x) => (letter === ' ' ? [] : [make(letter, x - (row.length - 1) / 2, y)])),
  );
}

function createInvader(letter: string, column: number, row: number): Invader {
  const species = LETTERS[letter]!;
  const { width, height, health } = SPECIES[species];
  const home = { x: WIDTH / 2 + column * 23, y: 40 + row * 18 };
  const start = { x: home.x, y: home.y - 130, vx: 0, vy: 0 };
  return { ...start, width, height, species, health, hurtFor: 0, home, errand: 'returning' };
}

const createBunker = (x: number): Box[] =>
  fromRows(BUNKER, (_, column, row) => ({
    x: x + column * 4,
    y: 204 + row * 4,
    width: 4,
    height: 4,
  }));

/** A wave that is cleared gives back a lost life, and a nova to whoever has none. */
function resupply(world: World) {
  const { difficulty, players } = world.setup;
  if (world.lives < livesOf(difficulty, players)) world.lives++;
  for (const cannon of world.cannons) cannon.novas ||= 1;
}

export function startNextWave(world: World) {
  if (world.march.strength > 0) resupply(world);
  world.invaders = fromRows(FORMATIONS[world.wave++ % FORMATIONS.length]!, createInvader);
  world.march = { direction: 1, beatIn: 0, beats: 0, strength: world.invaders.length };
  world.bricks = [52, 124, 196, 268].flatMap(createBunker);
  world.shots = [];
  world.bombs = [];
  world.phase = 'arriving';
  world.phaseFor = ARRIVAL_TIME;
  const { wave, lives, cannons } = world;
  const scores = cannons.map(({ score }) => score);
  world.events.push({ type: 'wave', checkpoint: { wave, lives, scores } });
}
