// @vitest-environment node
import {
  WASD,
  button,
  createRemapper,
  defineActionMap,
  delta,
  point,
  vector,
} from 'react-game-input/core';
import { connectWorker, receiveInput } from 'react-game-input/worker';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createRig, stub } from '../core/helpers.js';
import { arena, playAtRandom } from '../replay/games.js';

const game = defineActionMap('game', {
  fire: button('Space'),
  scroll: button('KeyR', { repeat: true }),
  move: vector(WASD),
  look: delta('Mouse.Move'),
  aim: point('Mouse.Position'),
});

function createChannel() {
  const channel = new MessageChannel();
  onTestFinished(() => channel.port1.close());
  return channel;
}

describe.each(['shared-memory', 'message'])('over %s', (transport) => {
  async function connect(map = game, options = {}, workerOptions = {}) {
    stub(globalThis, 'crossOriginIsolated', transport === 'shared-memory');
    const onError = vi.fn();
    const rig = createRig({ onError });
    const { port1, port2 } = createChannel();
    const disconnect = connectWorker(rig.manager, port1, map, options);
    const input = await receiveInput(map, { port: port2, ...workerOptions });
    /** A rumble's answer comes behind all that was sent, and the second behind all that had spilled. */
    const settle = async () => {
      for (let i = 0; i < 2; i++) await input.rumble({ duration: 0 });
    };
    const read = async (visit?) => {
      await settle();
      input.read(visit);
      return input.snapshot();
    };
    return { rig, input, read, disconnect, port1, onError };
  }

  test('times are right in a worker that started after the machine slept', async () => {
    let { timeOrigin } = performance;
    // Each end that asks gets another origin, an hour from the last.
    vi.spyOn(performance, 'timeOrigin', 'get').mockImplementation(() => (timeOrigin += 3_600_000));
    onTestFinished(() => void vi.restoreAllMocks());
    const { rig, input, read } = await connect();
    rig.tap('Space');
    await read();
    expect(input.consume('fire', 5000)).toBe(true);
  });

  test('a press is read once, and a tapped key shows in a vector for one read', async () => {
    const { rig, input, read } = await connect();
    expect(input.transport).toBe(transport);
    rig.press('Space');
    rig.tap('KeyD');
    const changes = [];
    const first = await read(({ type, control }) => changes.push(`${type} ${control}`));
    expect(first).toMatchObject({ fire: { presses: 1, held: true }, move: { x: 1, held: false } });
    expect(changes).toEqual(['press Space', 'press KeyD', 'release KeyD']);
    expect([input.consume('fire', 5000), input.consume('fire', 5000)]).toEqual([true, false]);
    expect(await read()).toMatchObject({ fire: { presses: 0, held: true }, move: { x: 0 } });
  });

  test('random play reads the same as in the page', async () => {
    const { rig, read } = await connect(arena);
    const local = rig.manager.activate(arena);
    const untimed = ({ move, aim, jump }) => ({ move, aim, jump: { ...jump, duration: 0 } });
    for (let seed = 1; seed <= 40; seed++) {
      playAtRandom(rig, () => {}, 0.3, seed);
      expect(untimed(await read())).toEqual(untimed(local.read()));
    }
  });

  test('overflow loses no press, repeat or pixel, and leaves nothing held', async () => {
    const { rig, read } = await connect();
    const local = rig.manager.activate(game);
    rig.press('KeyW');
    for (let i = 0; i < 3000; i++) {
      rig.tap('Space');
      rig.move('Mouse.Move', 2, -1);
    }
    rig.press('KeyR');
    rig.advance(1000);
    rig.press('Space');
    rig.blur();
    const { scroll } = local.read();
    expect(scroll.presses).toBeGreaterThan(5);
    expect(await read()).toMatchObject({
      fire: { presses: 3001, held: false, released: true, canceled: true, value: 0 },
      scroll: { presses: scroll.presses, held: false, released: false, canceled: true },
      move: { held: false, y: 0, canceled: true },
      look: { x: 6000, y: -3000 },
    });
    rig.release('KeyW+Space');
    rig.focus();
    rig.press('Space');
    rig.tap('KeyD');
    expect(await read()).toMatchObject({ fire: { presses: 1, held: true }, move: { x: 1 } });
  });

  test('layers and masks cancel what the worker holds', async () => {
    const { rig, read } = await connect();
    for (const block of [() => rig.manager.addLayer({ modal: true }).dispose, rig.manager.mask]) {
      rig.press('Space');
      const unblock = block();
      rig.release('Space');
      rig.tap('Space');
      expect((await read()).fire).toMatchObject({ presses: 1, canceled: true, released: false });
      unblock();
    }
  });

  test('rebinding applies', async () => {
    const { rig, read } = await connect();
    const slot = { map: 'game', action: 'fire', device: 'keyboard', slot: 0 };
    createRemapper(rig.manager, { maps: [game] }).bind(slot, 'KeyF');
    rig.tap('Space');
    rig.press('KeyF');
    expect((await read()).fire).toMatchObject({ presses: 1, held: true });
  });

  test('the reader is neutral while disconnected, and goes on after a reconnection', async () => {
    const toWorld = ({ x, y }) => ({ x: x / 10, y: y / 10 });
    const { rig, read, disconnect, port1 } = await connect(game, {}, { toWorld });
    rig.move('Mouse.Position', 50, 20);
    rig.tap('KeyA');
    rig.press('Space');
    expect((await read()).aim).toMatchObject({ x: 5, y: 2 });
    disconnect();
    expect(await read()).toMatchObject({ fire: { canceled: true, held: false }, aim: { x: 0 } });
    connectWorker(rig.manager, port1, game);
    rig.tap('KeyD');
    expect(await read()).toMatchObject({ move: { x: 1, presses: 1 }, aim: { x: 5 } });
  });

  test('rumble and errors travel back', async () => {
    const { rig, input, onError } = await connect();
    const pad = rig.connectGamepad();
    const status = input.rumble({ duration: 100, strong: 0.5 });
    await vi.waitFor(() => expect(pad.rumbles).not.toEqual([]));
    rig.advance(200);
    expect(await status).toBe('complete');

    input.reportError(new RangeError('No such level'));
    await vi.waitFor(() => expect(onError).toHaveBeenCalledOnce());
    expect(onError.mock.calls[0][0]).toMatchObject({
      name: 'WorkerError',
      message: 'No such level',
      cause: { name: 'RangeError', stack: expect.stringContaining('bridge.test') },
    });
  });
});

test('each player has a reader of their own, whichever end starts first', async () => {
  stub(globalThis, 'crossOriginIsolated', true);
  const duel = defineActionMap('duel', { hit: button('KeyA') }, { players: [{}, { hit: 'KeyL' }] });
  const rig = createRig();
  const { port1, port2 } = createChannel();
  const waiting = Promise.all([0, 1].map((player) => receiveInput(duel, { port: port2, player })));
  // The game's own listener takes the first greetings, before the page is ready for them.
  let greetings = 0;
  port1.onmessage = () => greetings++;
  await vi.waitFor(() => expect(greetings).toBe(2));
  for (const player of [0, 1]) connectWorker(rig.manager, port1, duel, { player });
  const inputs = await waiting;
  rig.tap('KeyL');
  expect(inputs.map((input) => input.read().hit.presses)).toEqual([0, 1]);
});

test('mistakes are named', async () => {
  const { manager } = createRig();
  const { port1, port2: port } = createChannel();
  connectWorker(manager, port1, game);
  expect(() => connectWorker(manager, port1, game)).toThrow(/already gets the map/);
  expect(() => connectWorker(manager, {}, game)).toThrow(/Pass a Worker/);
  await expect(receiveInput(game)).rejects.toThrow(/in a Web Worker/);
  const older = defineActionMap('game', { fire: button('Space') });
  await expect(receiveInput(older, { port })).rejects.toThrow(/the button "scroll".*missing/);
  await expect(receiveInput(game, { port })).rejects.toThrow(/already received/);
});

test("a map in one player's layer hears that player only", async () => {
  const rig = createRig();
  const duel = defineActionMap('duel', { hit: button('KeyA') }, { players: [{}, { hit: 'KeyL' }] });
  const { port1, port2 } = createChannel();
  connectWorker(rig.manager, port1, duel, { layer: rig.manager.addLayer({ player: 1 }) });
  const input = await receiveInput(duel, { port: port2, player: 1 });
  rig.tap('KeyA');
  rig.tap('KeyL');
  await input.rumble({ duration: 0 });
  const pressed = [];
  input.read(({ type, control }) => type === 'press' && pressed.push(control));
  expect(pressed).toEqual(['KeyL']);
});
