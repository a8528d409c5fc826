import type { World } from './comet.js';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export function drawStars(context: Context, { stars }: World) {
  context.fillStyle = context.shadowColor = '#ffc56b';
  context.shadowBlur = 14;
  for (const { x, y } of stars) {
    context.beginPath();
    for (let corner = 0; corner < 10; corner++) {
      const radius = corner % 2 ? 5 : 12;
      const angle = (corner * Math.PI) / 5;
      context.lineTo(x + Math.sin(angle) * radius, y - Math.cos(angle) * radius);
    }
    context.fill();
  }
}

export function drawComet(context: Context, { tail }: World, color = '#5ee6ff') {
  context.fillStyle = context.shadowColor = color;
  tail.forEach(({ x, y }, i) => {
    const share = (i + 1) / tail.length;
    context.globalAlpha = share === 1 ? 1 : share * 0.35;
    context.shadowBlur = share === 1 ? 20 : 0;
    context.beginPath();
    context.arc(x, y, 3 + share * 10, 0, Math.PI * 2);
    context.fill();
  });
}

export function draw(context: Context | undefined, world: World, color?: string) {
  if (!context) return;
  drawStars(context, world);
  drawComet(context, world, color);
}
