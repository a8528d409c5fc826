import { Gamepads } from 'excalibur';
import { GamepadListener } from 'gamepad.js';
import { useLayoutEffect } from 'react';
import {
  InputProvider,
  button,
  defineActionMap,
  useActionMap,
  useActionSelector,
  useFlightRecorder,
  useGameLoop,
  vector,
} from 'react-game-input';
import { check, mount, nextTask, quantile, takeTurns } from './measure.js';
import { createStage } from './stage.js';

const PLAYERS = [0, 1, 2, 3];
const map = defineActionMap('frame', {
  move: vector('Pad.LeftStick'),
  look: vector('Pad.RightStick'),
  south: button('Pad.South'),
  east: button('Pad.East'),
  west: button('Pad.West'),
  north: button('Pad.North'),
});

/** Where every contender puts its 32 values: four axes and four buttons for each pad. */
const values = new Float64Array(32);

function copyActions(inputs) {
  for (let p = 0; p < 4; p++) {
    const { move, look, south, east, west, north } = inputs[p].read();
    values[p * 8] = move.x;
    values[p * 8 + 1] = move.y;
    values[p * 8 + 2] = look.x;
    values[p * 8 + 3] = look.y;
    values[p * 8 + 4] = south.value;
    values[p * 8 + 5] = east.value;
    values[p * 8 + 6] = west.value;
    values[p * 8 + 7] = north.value;
  }
}

function usePlayersInput() {
  return [
    useActionMap(map, { player: 0 }),
    useActionMap(map, { player: 1 }),
    useActionMap(map, { player: 2 }),
    useActionMap(map, { player: 3 }),
  ];
}

function Plain() {
  const inputs = usePlayersInput();
  useGameLoop(() => copyActions(inputs));
  return null;
}

const simulation = {
  maps: PLAYERS.map(() => map),
  create: () => ({}),
  step: (_, { inputs }) => copyActions(inputs),
  save: () => '',
  load: () => ({}),
};

function Recorded() {
  useGameLoop(useFlightRecorder(simulation, usePlayersInput()).step);
  return null;
}

/** Seats the pads in order. A pad's seat comes with its first press. */
async function mountSeated(stage, game) {
  const stop = await mount(<InputProvider storageKey={null}>{game}</InputProvider>);
  for (const player of PLAYERS) {
    for (const isDown of [true, false]) {
      stage.press(player, 4 + player, isDown);
      // Frames here are microseconds apart, so moving sticks would look like one pad's echoes.
      stage.frame(true);
    }
  }
  return stop;
}

function everyFrame(step) {
  const loop = () => {
    requestAnimationFrame(loop);
    step();
  };
  requestAnimationFrame(loop);
  return () => {};
}

const SETUPS = {
  'Copying the values': () =>
    everyFrame(() => {
      const pads = navigator.getGamepads();
      for (let p = 0; p < 4; p++) {
        for (let i = 0; i < 4; i++) {
          values[p * 8 + i] = pads[p].axes[i];
          values[p * 8 + 4 + i] = pads[p].buttons[i].value;
        }
      }
    }),
  'A minimal change-detecting poll': () => {
    const last = new Float64Array(4 * 21);
    const changes = new Uint32Array(4 * 21);
    return everyFrame(() => {
      const pads = navigator.getGamepads();
      for (let p = 0; p < 4; p++) {
        const { axes, buttons } = pads[p];
        for (let i = 0, at = p * 21; i < 21; i++, at++) {
          const value = i < 4 ? axes[i] : buttons[i - 4].value;
          if (value !== last[at]) changes[at]++;
          last[at] = value;
          if (i < 8) values[p * 8 + i] = value;
        }
      }
    });
  },
  'react-game-input': (stage) => mountSeated(stage, <Plain />),
  'react-game-input, with the flight recorder': (stage) => mountSeated(stage, <Recorded />),
  Excalibur: () => {
    const pads = new Gamepads();
    pads.at(0);
    return everyFrame(() => {
      pads.update();
      for (let p = 0; p < 4; p++) {
        for (let i = 0; i < 4; i++) {
          values[p * 8 + i] = pads.at(p).getAxes(i);
          values[p * 8 + 4 + i] = pads.at(p).getButton(i);
        }
      }
    });
  },
  'gamepad.js': () => {
    const listener = new GamepadListener({ analog: true });
    listener.on(
      'gamepad:axis',
      ({ detail }) => (values[detail.index * 8 + detail.axis] = detail.value),
    );
    listener.on(
      'gamepad:button',
      ({ detail }) =>
        detail.button < 4 && (values[detail.index * 8 + 4 + detail.button] = detail.value),
    );
    listener.start();
    return () => listener.stop();
  },
};

async function start(name, setUp = SETUPS[name]) {
  const stage = createStage();
  const stop = await setUp(stage);
  stage.frame();
  const pollsBefore = stage.polls;
  values.fill(0);
  return {
    work: () => stage.frame(),
    verify(calls) {
      // A read polls again if the machine stalls for over 4 ms, which is rare.
      const pollsPerFrame = (stage.polls - pollsBefore) / calls;
      check(
        !name.startsWith('react-game-input') || Math.abs(pollsPerFrame - 1) < 0.01,
        `${name} polled ${pollsPerFrame} times a frame`,
      );
      return stage.pads.every(({ axes }, p) =>
        axes.every(
          (value, i) => Math.abs(value) < 0.2 || Math.sign(value) === Math.sign(values[p * 8 + i]),
        ),
      );
    },
    stop() {
      stop();
      stage.strike();
    },
  };
}

export const frameContenders = () => Object.keys(SETUPS);

export function frame({ rounds, only = /./ }) {
  const names = frameContenders().filter((name, index) => !index || only.test(name));
  return takeTurns(Object.fromEntries(names.map((name) => [name, () => start(name)])), rounds);
}

function Lamp({ name }) {
  return useActionSelector(map, (actions) => actions[name].held) ? 'on' : null;
}

const lamps = (count) =>
  Array.from({ length: count }, (_, key) => (
    <Lamp key={key} name={['south', 'east', 'west', 'north'][key % 4]} />
  ));

/** The same frame beside selectors of buttons, which the sticks should not disturb. */
export function selectors({ rounds }) {
  const beside = (count) => () =>
    start('react-game-input', (stage) =>
      mountSeated(stage, [<Plain key="game" />, ...lamps(count)]),
    );
  return takeTurns({ 'No selector': beside(0), '400 selectors': beside(400) }, rounds);
}

/** Milliseconds to unmount this many selectors. */
export async function unmounting({ counts, rounds }) {
  const times = counts.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, count] of counts.entries()) {
      const unmount = await mount(<InputProvider storageKey={null}>{lamps(count)}</InputProvider>);
      window.gc();
      const before = performance.now();
      unmount();
      times[index].push(performance.now() - before);
      await nextTask();
    }
  }
  return counts.map((count, index) => ({ count, milliseconds: quantile(times[index], 0.5) }));
}

/** For the heap sampler, which is outside the page: `run(frames)` between its start and stop. */
export async function openFrames(name) {
  const contender = await start(name);
  let calls = 0;
  return {
    run(frames) {
      for (let i = 0; i < frames; i++) contender.work();
      calls += frames;
    },
    close() {
      check(contender.verify(calls), `${name} did not do its work`);
      contender.stop();
    },
  };
}

/** React's commits over 600 frames of stick movement with 10 button changes. */
export async function commits() {
  const hooks = {
    'A selector': function useSelected() {
      useActionSelector(map, ({ south }) => south.held);
    },
    'A reader': function useRead(seen) {
      const input = useActionMap(map);
      useGameLoop(() => seen(input.read().south.presses));
    },
  };
  const rows = [];
  for (const [name, useInput] of Object.entries(hooks)) {
    let [count, presses] = [-1, 0];
    function Probe() {
      useInput((more) => (presses += more));
      useLayoutEffect(() => {
        count++;
      });
      return null;
    }
    const stage = createStage();
    const stop = await mountSeated(stage, <Probe />);
    for (let i = 0; i < 600; i++) {
      stage.press(0, 0, Math.floor(i / 60) % 2 === 0);
      stage.frame();
      await nextTask();
    }
    check(count || presses === 5, `${name} missed presses`);
    rows.push({ name, commits: count });
    stop();
    stage.strike();
  }
  return rows;
}
