import { receiveInput } from 'react-game-input/worker';
import { map } from './latency-map.js';

const input = await receiveInput(map);
const delays = [];
const note = ({ type, time }) => type === 'press' && delays.push(performance.now() - time);
const wanted = Number(self.name);
const { port1, port2 } = new MessageChannel();

// It reads as often as its transport allows: without pause, or once for each turn of the event loop.
port1.onmessage = () => {
  do input.read(note);
  while (input.transport === 'shared-memory' && delays.length < wanted);
  if (delays.length < wanted) port2.postMessage(null);
  else postMessage({ transport: input.transport, delays });
};
postMessage('ready');
setTimeout(() => port2.postMessage(null), 50);
