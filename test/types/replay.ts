import {
  button,
  createFrameCodec,
  createRecorder,
  defineActionMap,
  defineSimulation,
  vector,
  type ActionReader,
} from 'react-game-input/core';
import { receiveInput } from 'react-game-input/worker';

const hero = defineActionMap('hero', { move: vector([]), jump: button('Space') });
const car = defineActionMap('car', { honk: button('KeyH') });
declare const heroInput: ActionReader<typeof hero.actions>;
declare const carInput: ActionReader<typeof car.actions>;

const game = defineSimulation({
  maps: [hero, car],
  create: () => ({ x: 0 }),
  step(world, { input, inputs }) {
    world.x += input.read().move.x + inputs[1].read().honk.presses;
    // @ts-expect-error -- the first map has no such action
    input.consume('honk', 100);
  },
  save: JSON.stringify,
  load: JSON.parse,
});

createRecorder(game, [heroInput, carInput]).state.x satisfies number;
// @ts-expect-error -- the state keeps its type, although `JSON.parse` returns any
createRecorder(game, [heroInput, carInput]).state.y satisfies number;
// @ts-expect-error -- a reader is missing
createRecorder(game, heroInput);
// @ts-expect-error -- the readers are in the wrong order
createRecorder(game, [carInput, heroInput]);

const unpacked = createFrameCodec(hero).unpack(new Uint8Array());
if (unpacked.ok) unpacked.actions satisfies ReturnType<typeof heroInput.snapshot>;

(await receiveInput(hero)) satisfies typeof heroInput;
