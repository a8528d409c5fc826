// @vitest-environment node
import fc from 'fast-check';
import { axis, button, createFrameCodec, defineActionMap } from 'react-game-input/core';
import { expect, test } from 'vitest';
import { createRig } from '../core/helpers.js';
import { arena, playAtRandom } from './games.js';

const codec = createFrameCodec(arena);

function start() {
  const rig = createRig();
  return { rig, input: rig.manager.activate(arena) };
}

test('an idle frame takes 3 bytes, and running with a jump takes 7', () => {
  const { rig, input } = start();
  expect(codec.pack(input.read())).toHaveLength(3);
  expect(codec.quantize(input.read())).toEqual(input.snapshot());
  rig.press('KeyD');
  input.read();
  rig.press('Space');
  expect(codec.pack(input.read())).toHaveLength(7);
});

test('a version 1 frame keeps its bytes', () => {
  const { rig, input } = start();
  rig.press('KeyA');
  rig.press('Space');
  rig.move('Mouse.Move', -2.5, 100);
  rig.advance(200);
  const frame = codec.pack(input.read());
  expect(Buffer.from(frame).toString('hex')).toMatchInlineSnapshot(
    `"fc631c4901c801304f8019190181"`,
  );
  expect(codec.unpack(frame.buffer).actions).toEqual(input.snapshot());
});

test('edges arrive exactly, values within a step, and quantised values unchanged', () => {
  const { rig, input } = start();
  const steps = { value: 1 / 127, progress: 1 / 127, duration: 0.5, x: 1 / 32, y: 1 / 32 };
  const faults = [];
  const check = () => {
    const live = input.read();
    const { actions } = codec.unpack(codec.pack(live));
    for (const [name, state] of Object.entries(live))
      for (const [field, value] of Object.entries(state))
        if (!(Math.abs(actions[name][field] - value) <= (steps[field] ?? 0)))
          faults.push(`${name}.${field}`);
    expect(Math.hypot(actions.move.x, actions.move.y)).toBeLessThanOrEqual(1 + 1e-6);
    expect(codec.quantize(live)).toEqual(actions);
    expect(codec.quantize(actions)).toEqual(actions);
  };
  playAtRandom(rig, check, 30);
  expect(faults).toEqual([]);
});

test('many presses in one tick are all counted', () => {
  const { rig, input } = start();
  for (let i = 0; i < 300; i++) rig.tap('Space');
  expect(codec.quantize(input.read()).jump).toMatchObject({ presses: 300, released: true });
});

test('`precision` sets the step of deltas and points', () => {
  const { rig, input } = start();
  rig.move('Mouse.Move', 0.0123, 0);
  expect(createFrameCodec(arena, { precision: 0.001 }).quantize(input.read()).look.x).toBe(0.012);
});

test('other bindings and another order of actions make no mismatch', () => {
  const first = createFrameCodec(defineActionMap('a', { x: button('KeyX'), y: axis([]) }));
  const second = createFrameCodec(defineActionMap('a', { y: axis([]), x: button('KeyY') }));
  expect([first.hash, first.check(second.shape)]).toEqual([second.hash, { ok: true }]);
});

const { jump: _jump, ...withoutJump } = arena.actions;

test.each([
  ['menu', arena.actions, {}, 'the map "menu", not "arena"'],
  ['arena', withoutJump, {}, 'lacks the button "jump"'],
  ['arena', { ...arena.actions, dash: button([]) }, {}, 'the button "dash"'],
  ['arena', { ...arena.actions, jump: axis([]) }, {}, 'the axis "jump"'],
  ['arena', arena.actions, { precision: 1 }, 'another precision'],
])('a mismatch is refused by name (%#)', (id, actions, options, message) => {
  const map = defineActionMap(id, actions);
  const other = createFrameCodec(map, options);
  const frame = other.pack(createRig().manager.activate(map).read());
  expect(codec.check(other.shape).error.message).toContain(message);
  expect(codec.unpack(frame).error).toMatchObject({
    code: 'other-map',
    message: expect.stringContaining('"arena"'),
  });
});

test('arbitrary bytes are refused, or unpack to values in range', () => {
  const property = fc.property(fc.uint8Array({ maxLength: 8 }), (body) => {
    const result = codec.unpack(Uint8Array.of(codec.hash, codec.hash >> 8, ...body));
    if (!result.ok) return result.error.code === 'corrupt';
    const { move, throttle, jump } = result.actions;
    const lengths = [Math.hypot(move.x, move.y), Math.abs(throttle.value), jump.value];
    return lengths.every((length) => length >= 0 && length <= 1 + 1e-6) && jump.presses >= 0;
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
  for (const junk of ['text', null, undefined, 7]) {
    expect(codec.unpack(junk).error.code).toBe('wrong-format');
    expect(codec.check(junk).error.code).toBe('wrong-format');
  }
});
