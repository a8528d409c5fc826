export const WIDTH = 880;
export const HEIGHT = 400;

const SIZE = 28;
const LEDGES = [
  { x: -20, y: 350, width: WIDTH + 40, height: 70 },
  { x: 250, y: 265, width: 130, height: 14 },
  { x: 450, y: 190, width: 120, height: 14 },
  { x: 660, y: 135, width: 140, height: 14 },
  { x: 640, y: 275, width: 100, height: 14 },
];
const COINS = [
  [80, 260],
  [190, 325],
  [315, 235],
  [510, 160],
  [730, 105],
  [690, 245],
] as const;

/** The platformer's rules and picture, which know nothing of devices. */
export function createLevel() {
  const hero = { x: 80, y: 350, fall: 0, facing: 1, isOnGround: true };
  const coins = new Set(COINS);
  const score = () => `${COINS.length - coins.size} of ${COINS.length} coins`;

  function step(run: number, isJumpHeld: boolean, dt: number) {
    const before = hero.y;
    hero.facing = Math.sign(run) || hero.facing;
    hero.x = Math.min(WIDTH - SIZE / 2, Math.max(SIZE / 2, hero.x + run * 260 * dt));
    hero.fall += (isJumpHeld && hero.fall < 0 ? 1500 : 3200) * dt;
    hero.y += hero.fall * dt;
    hero.isOnGround = false;
    for (const { x, y, width } of LEDGES) {
      const isAbove = hero.x > x - SIZE / 2 && hero.x < x + width + SIZE / 2;
      if (isAbove && before <= y && hero.y >= y)
        Object.assign(hero, { y, fall: 0, isOnGround: true });
    }
    for (const coin of coins) {
      if (Math.hypot(coin[0] - hero.x, coin[1] - hero.y + SIZE / 2) < 24) coins.delete(coin);
    }
  }

  function draw(canvas: HTMLCanvasElement, banner: string) {
    const pen = canvas.getContext('2d')!;
    const box = (color: string, x: number, y: number, width: number, height: number, round = 7) => {
      pen.fillStyle = color;
      pen.beginPath();
      pen.roundRect(x, y, width, height, round);
      pen.fill();
    };
    pen.reset();
    pen.scale(canvas.width / WIDTH, canvas.height / HEIGHT);
    box('#141838', 0, 0, WIDTH, HEIGHT, 0);
    for (let hill = 0; hill < 5; hill++) {
      box(
        hill % 2 ? '#1a2048' : '#1f2654',
        hill * 200 - 80,
        200 + ((hill * 53) % 90),
        260,
        400,
        130,
      );
    }
    for (const { x, y, width, height } of LEDGES) {
      box('#3a428a', x, y, width, height);
      box('#5fe3b3', x, y, width, 5);
    }
    for (const [x, y] of coins) box('#ffc56b', x - 8, y - 10, 16, 20, 9);
    box('#ff7ab8', hero.x - SIZE / 2, hero.y - SIZE, SIZE, SIZE);
    for (const eye of [-6, 3]) box('#141838', hero.x + eye + hero.facing * 4, hero.y - 21, 4, 8);

    pen.font = '600 20px system-ui, sans-serif';
    pen.fillStyle = '#eceffc';
    pen.fillText(score(), 20, 36);
    if (!banner) return;
    box('#0a0d1f', WIDTH / 2 - 100, 50, 200, 50, 12);
    pen.fillStyle = '#eceffc';
    pen.textAlign = 'center';
    pen.fillText(banner, WIDTH / 2, 82);
  }

  return { hero, score, step, draw, jump: () => void (hero.fall = -570) };
}
