export const COLUMNS = 10;
export const ROWS = 20;

/** Each shape is drawn in the square that it turns in. */
const SHAPES = {
  I: ['....', '####', '....', '....'],
  O: ['##', '##'],
  T: ['.#.', '###', '...'],
  S: ['.##', '##.', '...'],
  Z: ['##.', '.##', '...'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
};
const POINTS = [0, 100, 300, 500, 800];

export type Shape = keyof typeof SHAPES;
type Row = (Shape | undefined)[];

export interface Piece {
  shape: Shape;
  x: number;
  y: number;
  turns: number;
}

export interface Well {
  rows: Row[];
  piece: Piece;
  queue: Shape[];
  lines: number;
  score: number;
}

const emptyRows = (count: number) =>
  Array.from({ length: count }, (): Row => Array.from({ length: COLUMNS }));

/** All seven shapes, shuffled, so that none is ever long in coming. */
function bag() {
  const shapes: Shape[] = [];
  for (const shape of Object.keys(SHAPES) as Shape[])
    shapes.splice(Math.floor(Math.random() * (shapes.length + 1)), 0, shape);
  return shapes;
}

function deal(shapes: Shape[]) {
  const [shape, ...queue] = shapes.length > 3 ? shapes : [...shapes, ...bag()];
  return { piece: { shape: shape!, x: shape === 'O' ? 4 : 3, y: 0, turns: 0 }, queue };
}

export const createWell = (): Well => ({ rows: emptyRows(ROWS), lines: 0, score: 0, ...deal([]) });

export const levelOf = ({ lines }: Well) => 1 + Math.floor(lines / 5);

export function cellsOf({ shape, x, y, turns }: Piece) {
  const size = SHAPES[shape].length;
  let cells = SHAPES[shape].flatMap((row, down) =>
    row.split('').flatMap((mark, across) => (mark === '#' ? [{ x: across, y: down }] : [])),
  );
  for (let turn = 0; turn < turns; turn++)
    cells = cells.map((cell) => ({ x: size - 1 - cell.y, y: cell.x }));
  return cells.map((cell) => ({ x: x + cell.x, y: y + cell.y }));
}

export const fits = ({ rows }: Well, piece: Piece) =>
  cellsOf(piece).every(({ x, y }) => x >= 0 && x < COLUMNS && rows[y] && !rows[y][x]);

export function move(well: Well, x: number, y: number): Well {
  const piece = { ...well.piece, x: well.piece.x + x, y: well.piece.y + y };
  return fits(well, piece) ? { ...well, piece } : well;
}

/** A piece with no room to turn is nudged aside, or up. */
export function turn(well: Well, by: 1 | -1): Well {
  const { x, y, shape, turns } = well.piece;
  const piece = [0, -1]
    .flatMap((up) => [0, -1, 1, -2, 2].map((side) => ({ x: x + side, y: y + up })))
    .map((place) => ({ ...place, shape, turns: (turns + by + 4) % 4 }))
    .find((turned) => fits(well, turned));
  return piece ? { ...well, piece } : well;
}

export function landing(well: Well): Well {
  const lower = move(well, 0, 1);
  return lower === well ? well : landing(lower);
}

/** One step of gravity. A piece that cannot fall sets, and full rows go. */
export function fall(well: Well): Well {
  const lower = move(well, 0, 1);
  if (lower !== well) return lower;
  const rows = well.rows.map((row) => [...row]);
  for (const { x, y } of cellsOf(well.piece)) rows[y]![x] = well.piece.shape;
  const kept = rows.filter((row) => !row.every(Boolean));
  const cleared = ROWS - kept.length;
  return {
    rows: [...emptyRows(cleared), ...kept],
    lines: well.lines + cleared,
    score: well.score + 10 + POINTS[cleared]! * levelOf(well),
    ...deal(well.queue),
  };
}
