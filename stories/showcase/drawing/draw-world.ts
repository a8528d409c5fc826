import type { Translate } from '../languages.js';
import { SPECIES } from '../simulation/waves.js';
import { GROUND, HEIGHT, WIDTH } from '../simulation/world.js';
import type { Box, Cannon, Mover, World } from '../simulation/world.js';
import { COLORS } from './art.js';
import { SCALE, drawSprite } from './sprites.js';

type Pen = CanvasRenderingContext2D;

const FONT = 'ui-monospace, Menlo, Consolas, monospace';

const colorOf = (player: number) => (player ? COLORS.player1 : COLORS.player0);

function fill(pen: Pen, { x, y, width, height }: Box, color: string, grow = 0, alpha = 1) {
  pen.fillStyle = color;
  pen.globalAlpha = alpha;
  pen.fillRect(x - (width + grow) / 2, y - (height + grow) / 2, width + grow, height + grow);
  pen.globalAlpha = 1;
}

/** A round head, and a tail that points back along its path. */
function comet(pen: Pen, { x, y, width, height, vx, vy }: Mover, color: string, size: number) {
  const radius = (width * size) / 2;
  const head = y - height / 2 + width / 2;
  const tail = height * 1.5 * size;
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, head, radius, Math.PI, 0);
  pen.lineTo(x + (tail * vx) / vy, head + tail);
  pen.fill();
}

function write(pen: Pen, text: string, x: number, y: number, size: number, color = '#fff') {
  pen.font = `bold ${size}px ${FONT}`;
  pen.fillStyle = color;
  pen.fillText(text, x, y);
}

function ring(pen: Pen, x: number, y: number, radius: number, color: string, share = 1) {
  pen.strokeStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, -Math.PI / 2, (share * 2 - 0.5) * Math.PI);
  pen.stroke();
}

/** Draws a world and changes nothing in it. The sky behind is CSS, which costs no frame anything. */
export function drawWorld(pen: Pen, world: World, isCalm: boolean, t: Translate) {
  const shake = isCalm ? 0 : Math.round(Math.sin(world.tick * 2.1) * world.shake * 9);
  pen.setTransform(SCALE, 0, 0, SCALE, 0, 0);
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  pen.setTransform(SCALE, 0, 0, SCALE, shake, 0);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';

  for (const brick of world.bricks) fill(pen, brick, COLORS.brick, -0.67);
  for (const { x, y, life, paint } of world.debris) {
    const size = Math.min(1.7, life * 2);
    pen.fillStyle = COLORS[paint];
    pen.fillRect(x - size / 2, y - size, size, size);
  }
  drawInvaders(pen, world);
  drawMissiles(pen, world);
  for (const cannon of world.cannons) drawCannon(pen, cannon, world.tick);

  for (const { x, y, life, says } of world.labels) {
    const text = typeof says === 'number' ? String(says) : t(says).toUpperCase();
    write(pen, text, x, y + life * 10 - 8, 6);
  }
  if (world.nova) {
    pen.lineWidth = Math.max(0.1, 6 - world.nova.radius / 50);
    ring(pen, world.nova.x, GROUND, world.nova.radius, '#ffffffcc');
    ring(pen, world.nova.x, GROUND, world.nova.radius * 0.85, '#6fe3ff66');
  }
  if (world.phase === 'arriving')
    write(pen, `${t('wave').toUpperCase()} ${world.wave}`, WIDTH / 2, 156, 20);
}

function drawInvaders(pen: Pen, { invaders, saucer, march }: World) {
  for (const invader of invaders) {
    const { species, x, y, width, health, hurtFor } = invader;
    drawSprite(pen, species, march.beats % 2, hurtFor > 0 ? '#fff' : COLORS[species], invader);
    const share = health / SPECIES[species].health;
    const bar = { x, y: y - invader.height / 2 - 3, width: width * share, height: 1 };
    if (share < 1) fill(pen, bar, '#fff');
  }
  if (saucer) drawSprite(pen, 'saucer', 0, COLORS.saucer, saucer);
}

function drawMissiles(pen: Pen, { shots, bombs, gifts }: World) {
  for (const shot of shots) {
    comet(pen, shot, `${colorOf(shot.player)}44`, 1.8);
    comet(pen, shot, colorOf(shot.player), 1.15);
    comet(pen, shot, '#fff', 0.6);
  }
  for (const bomb of bombs) {
    fill(pen, bomb, '#ff4d6d', 2, 0.35);
    fill(pen, bomb, '#ffc2cc', -1);
  }
  pen.lineWidth = 1;
  for (const { x, y, kind } of gifts) {
    ring(pen, x, y, 5.5, COLORS.saucer);
    write(pen, kind === 'triple' ? '3' : 'N', x, y + 0.5, 7, COLORS.saucer);
  }
}

function drawCannon(pen: Pen, cannon: Cannon, tick: number) {
  const { x, y, player, charge, respawnIn, shieldFor } = cannon;
  if (respawnIn > 0) return;
  drawSprite(pen, 'cannon', 0, charge === 1 ? '#fff' : colorOf(player), cannon);
  pen.lineWidth = 1;
  if (shieldFor > 0) ring(pen, x, y, 13, '#ffffff66');
  pen.lineWidth = charge === 1 ? 1.6 + Math.sin(tick / 4) * 0.6 : 1;
  if (charge > 0.2) ring(pen, x, y, 10.5, colorOf(player), charge);
}
