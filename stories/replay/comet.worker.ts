import { receiveInput } from 'react-game-input/worker';
import { WIDTH, advance, comet, createWorld } from './comet.js';
import { draw } from './draw.js';

const canvasArrives = new Promise<OffscreenCanvas>((resolve) =>
  addEventListener('message', ({ data }) => data.canvas && resolve(data.canvas)),
);
const [canvas, input] = await Promise.all([canvasArrives, receiveInput(comet)]);
const context = canvas.getContext('2d')!;
const world = createWorld(Math.random);

addEventListener('message', ({ data }) => {
  if (data.stall) for (const end = performance.now() + data.stall; performance.now() < end;);
  if (data.crash) throw new Error('The worker was asked to crash.');
});

const tell = () => postMessage({ hud: { ...world, transport: input.transport } });
let last = performance.now();

function frame() {
  const { score } = world;
  const actions = input.read();
  advance(world, actions, Math.min(0.05, (input.time - last) / 1000), Math.random);
  last = input.time;
  if (world.score > score) void input.rumble({ duration: 80, weak: 0.7 });
  if (world.score > score || actions.dash.pressed) tell();

  context.reset();
  context.scale(canvas.width / WIDTH, canvas.width / WIDTH);
  draw(context, world);
  requestAnimationFrame(frame);
}

tell();
frame();
