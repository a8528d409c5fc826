import { receiveInput } from 'react-game-input/worker';
import { counted } from './map.js';

// Counts presses, with a stall after each read. On shared memory it never returns to its event loop.
const input = await receiveInput(counted);
const counts = { a: 0, b: 0, held: false, canceled: false, oldest: 0 };
const noteAge = ({ time }) => (counts.oldest = Math.max(counts.oldest, performance.now() - time));

for (let reads = 0; ; reads++) {
  const { a, b, crash, reject } = input.read(noteAge);
  counts.a += a.presses;
  counts.b += b.presses;
  counts.held = a.held || b.held;
  counts.canceled ||= a.canceled || b.canceled;
  if (crash.pressed) throw new RangeError('Out of the world');
  if (reject.pressed) void Promise.reject(new Error('No level'));
  postMessage({ ...counts, transport: input.transport });
  for (const end = performance.now() + (reads % 8) * 20; performance.now() < end;);
  if (input.transport === 'message') await new Promise((resolve) => setTimeout(resolve, 20));
}
