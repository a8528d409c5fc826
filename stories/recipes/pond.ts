import { Container, Graphics } from 'pixi.js';
import { clamp, palette } from '../support/index.js';

export const WIDTH = 880;
export const HEIGHT = 420;

const LILIES = [
  [110, 330, 46],
  [190, 375, 28],
  [330, 70, 34],
  [770, 90, 52],
  [690, 50, 24],
  [640, 350, 38],
] as const;
const GIRTHS = [13, 15, 15, 14, 12, 10, 8, 6, 5, 4];
const SPACING = 8;

/** The pond's picture and rules, which know nothing of devices. */
export function createPond(stage: Container, onEat: (total: number) => void) {
  const root = stage.addChild(new Container());
  const add = () => root.addChild(new Graphics());

  const body = GIRTHS.map((girth, index) => {
    const part = add()
      .circle(0, 0, girth)
      .fill(index % 4 === 2 ? palette.white : '#ff8a5c');
    part.position.set(300 - index * SPACING, HEIGHT / 2);
    return part;
  });
  body[2]!.poly([4, 0, -12, -27, -6, 0, -12, 27]).fill(palette.white);
  body.at(-1)!.poly([4, 0, -20, -14, -12, 0, -20, 14]).fill('#ff8a5c');
  const head = root.addChild(body[0]!);
  head.circle(6, -7, 2.5).circle(6, 7, 2.5).fill('#0b2236');
  for (const [x, y, radius] of LILIES) {
    add()
      .moveTo(x, y)
      .arc(x, y, radius, x, x + 5.8)
      .fill('#17614f');
  }
  const fireflies = [
    [460, 210],
    [600, 130],
    [760, 270],
    [150, 150],
    [420, 340],
  ].map(([x, y]) => {
    const firefly = add()
      .circle(0, 0, 15)
      .fill({ color: palette.amber, alpha: 0.18 })
      .circle(0, 0, 5)
      .fill(palette.amber);
    firefly.position.set(x, y);
    return firefly;
  });

  const speed = { x: 0, y: 0 };
  let time = 0;
  let eaten = 0;

  function step(swim: { x: number; y: number }, dashes: boolean, dt: number) {
    time += dt;
    const grip = 1 - Math.exp(-4 * dt);
    speed.x += (swim.x * 260 - speed.x) * grip + (dashes ? Math.cos(head.rotation) * 700 : 0);
    speed.y += (swim.y * 260 - speed.y) * grip + (dashes ? Math.sin(head.rotation) * 700 : 0);
    if (Math.hypot(speed.x, speed.y) > 5) head.rotation = Math.atan2(speed.y, speed.x);
    const stroke = { x: head.x, y: head.y };
    head.position.set(
      clamp(head.x + speed.x * dt, 15, WIDTH - 15),
      clamp(head.y + speed.y * dt, 15, HEIGHT - 15),
    );
    // A long stroke on a slow frame must not jump over a firefly.
    const reach = 26 + Math.hypot(head.x - stroke.x, head.y - stroke.y) / 2;

    for (let index = 1; index < body.length; index++) {
      const [ahead, part] = [body[index - 1]!, body[index]!];
      const angle = Math.atan2(part.y - ahead.y, part.x - ahead.x);
      part.rotation = angle + Math.PI;
      part.position.set(ahead.x + Math.cos(angle) * SPACING, ahead.y + Math.sin(angle) * SPACING);
    }
    fireflies.forEach((firefly, index) => {
      firefly.scale.set(1 + Math.sin(time * 3 + index * 2) * 0.25);
      if (Math.hypot(firefly.x - head.x, firefly.y - head.y) > reach) return;
      onEat(++eaten);
      firefly.position.set(
        40 + ((firefly.x + 330) % (WIDTH - 80)),
        40 + ((firefly.y + 110) % (HEIGHT - 80)),
      );
    });
  }
  return { step, destroy: () => root.destroy({ children: true }) };
}
