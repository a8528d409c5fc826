import fc from 'fast-check';
import { createLobby } from 'react-game-input/core';
import { createTestInput } from 'react-game-input/testing';
import { expect, it } from 'vitest';
import { DUALSENSE, seatFour } from './helpers.js';

/** Three identical pads and two of another model. */
const IDS = ['xinput', 'xinput', 'xinput', DUALSENSE, DUALSENSE];

const anyPad = fc.nat(IDS.length - 1);
const anySeat = fc.nat(3);
const anyStep = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant('plug'), anyPad, fc.nat(7)) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('unplug'), anyPad) },
  { weight: 6, arbitrary: fc.tuple(fc.constantFrom('jump', 'jump', 'tilt', 'back'), anyPad) },
  fc.tuple(fc.constantFrom('swap', 'leave', 'lobby'), anySeat, anySeat),
);

it('no order of plugging, unplugging and joining gives a pad two players, or leaks input', () => {
  const seen = { presses: 0, returns: 0 };

  function play(steps) {
    const rig = createTestInput();
    const { log, inputs } = seatFour(rig);
    const roster = createLobby(rig.manager);
    let lobby;
    /** The plugged pads, each with its key in the roster and its own amount of tilt. */
    const pads = new Map();
    const playerOf = ({ key }) => roster.devices.find((device) => device.key === key).player;
    const owners = () => new Map(roster.devices.map(({ key, player }) => [key, player]));

    function plug(which, index) {
      if (pads.has(which) || [...pads.values()].some(({ pad }) => pad.index === index)) return;
      const known = owners();
      const lost = roster.devices.filter(({ connected, id }) => !connected && id === IDS[which]);
      const pad = rig.connectGamepad({ id: IDS[which], index });
      const { key, player } = roster.devices.find((device) => !known.has(device.key));
      pads.set(which, { pad, key, tilt: 0 });
      expect(player).toBe(lost.length === 1 ? lost[0].player : undefined);
      if (player !== undefined) seen.returns++;
    }

    function jump(own) {
      const before = playerOf(own);
      log.length = 0;
      own.pad.tap('Pad.South');
      const heard = [playerOf(own)].filter((player) => player < 4).map((it) => `${it} press jump`);
      // The press that takes a seat may be kept from the game.
      expect(log).toEqual(before === undefined && !log.length ? [] : heard);
      seen.presses += log.length;
    }

    try {
      for (const [type, a, b] of steps) {
        const own = pads.get(a);
        const before = owners();
        rig.advance(100);
        if (type === 'plug') plug(a, b);
        else if (type === 'swap') roster.swap(a, b);
        else if (type === 'leave') roster.leave(a);
        else if (type === 'lobby')
          lobby = lobby ? lobby.dispose() : createLobby(rig.manager, { max: 4 });
        else if (!own) continue;
        else if (type === 'jump') jump(own);
        else if (type === 'back') own.pad.tap('Pad.East');
        else if (type === 'tilt') own.pad.move('Pad.LeftStick', (own.tilt = 0.55 + a / 20), 0);
        else if (pads.delete(a)) own.pad.disconnect();

        const seated = roster.players.flatMap(({ devices }) => devices.map(({ key }) => key));
        expect(new Set(seated).size).toBe(seated.length);
        for (const { devices } of roster.players) expect(devices).toHaveLength(1);
        // Only the game, or a pad's own button, moves a pad that has a seat.
        const moved = [...owners()].filter(
          ([key, player]) =>
            (before.get(key) ?? player) !== player && !(type === 'back' && key === own.key),
        );
        expect(/swap|leave|lobby/.test(type) ? [] : moved).toEqual([]);
        inputs.forEach((input, player) => {
          const tilt = [...pads.values()].find((it) => playerOf(it) === player)?.tilt;
          expect(input.read().move.x).toBeCloseTo(tilt ? (tilt - 0.15) / 0.8 : 0);
        });
      }
    } finally {
      rig.dispose();
    }
  }

  fc.assert(fc.property(fc.array(anyStep, { minLength: 20, maxLength: 60, size: 'max' }), play), {
    seed: 4,
    numRuns: 100,
  });
  expect(seen.presses).toBeGreaterThan(200);
  expect(seen.returns).toBeGreaterThan(20);
});
