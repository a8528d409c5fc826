import type { ToPage, ToWorker } from './protocol.js';

const ROUNDS = 3;

/**
 * What to add to a time of the page's to get the worker's. The two `timeOrigin`s cannot tell, since
 * the clocks stop while the machine sleeps and the origins do not. So this asks the page for the
 * time, and trusts the answer that came fastest. Other messages are kept in `early`.
 */
export function measureOffset(port: MessagePort, early: ToWorker[]): Promise<number> {
  const ask = () => port.postMessage({ type: 'time' } satisfies ToPage);
  const offsets: number[] = [];
  return new Promise((resolve) => {
    port.onmessage = ({ data }: MessageEvent<ToWorker>) => {
      if (data.type !== 'time') early.push(data);
      else if (offsets.push(performance.now() - data.now) < ROUNDS) ask();
      else resolve(Math.min(...offsets));
    };
    ask();
  });
}
