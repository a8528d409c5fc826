import { act, screen } from '@testing-library/react';
import { StrictMode, useEffect, useState } from 'react';
import { renderToString } from 'react-dom/server';
import {
  EngineErrorBoundary,
  InputLayer,
  PlayerScope,
  useActionMap,
  useActionSelector,
  useChord,
  useGamepad,
  useLastDevice,
  usePlayers,
  useRumble,
} from 'react-game-input';
import { rumble } from 'react-game-input/core';
import { describe, expect, it, vi } from 'vitest';
import { renderGame, renderResults } from '../react/helpers.js';
import { DUALSENSE, SWITCH_PRO, arena } from './helpers.js';

const forTwo = (Hero) =>
  [0, 1].map((player) => (
    <PlayerScope key={player} player={player}>
      <Hero player={player} />
    </PlayerScope>
  ));

function join(rig, ...ids) {
  const pads = ids.map((id) => rig.connectGamepad({ id }));
  for (const pad of pads) pad.tap('Pad.Start');
  return pads;
}

describe('<PlayerScope>', () => {
  it("shows each hook inside only that player's devices", () => {
    function Hero() {
      const jumps = useActionSelector(arena, ({ jump }) => jump.held);
      return `[${useGamepad((pad) => pad.family)} ${useLastDevice().device} ${jumps}]`;
    }
    const { rig, container } = renderGame(forTwo(Hero));
    join(rig, SWITCH_PRO, DUALSENSE)[1].press('Pad.South');
    rig.tap('KeyW');
    expect(container.textContent).toBe('[nintendo keyboard false][playstation gamepad true]');
  });

  it('lets one player open an inventory while the other plays on', () => {
    const log = [];
    function Bag({ onClose }) {
      useChord('Pad.South', onClose);
      return null;
    }
    function Hero({ player }) {
      const [isOpen, setOpen] = useState(false);
      useActionMap(arena, { onPress: { jump: () => log.push(player) } });
      useChord('Pad.North', () => setOpen(true));
      return (
        isOpen && (
          <InputLayer modal>
            <Bag onClose={() => setOpen(false)} />
          </InputLayer>
        )
      );
    }
    const [first, second] = join(renderGame(forTwo(Hero)).rig, 'xinput', 'xinput');
    second.tap('Pad.North');
    for (const pad of [first, second, second]) pad.tap('Pad.South');
    expect(log).toEqual([0, 1]);
  });

  it('throws for a player that is no whole number', () => {
    expect(() => renderToString(<PlayerScope player="1" />)).toThrow(/whole number from 0/);
  });
});

describe('usePlayers', () => {
  it('renders for seats and devices only, and its seats outlast it', () => {
    function Lobby() {
      const { players } = usePlayers({ max: 2, join: ['Pad.Start'] });
      useEffect(() => void commits());
      return players.map(({ devices }) => devices[0].family).join();
    }
    const commits = vi.fn();
    const Match = () => useGamepad((pad) => pad.family);
    const { rig, container, rerender } = renderGame(
      <StrictMode>
        <Lobby />
      </StrictMode>,
    );
    const [pad] = join(rig, DUALSENSE, SWITCH_PRO, 'xinput');
    expect(container.textContent).toBe('playstation,nintendo');
    commits.mockClear();
    pad.tap('Pad.South');
    pad.move('Pad.LeftStick', 1, 0);
    rig.advance(100);
    expect(commits).not.toHaveBeenCalled();
    rerender(forTwo(Match));
    expect(container.textContent).toBe('playstationnintendo');
  });

  it('moves what useLastDevice shows when seats are swapped', () => {
    const { rig, results } = renderResults(() => [usePlayers(), useLastDevice({ player: 0 })]);
    join(rig, DUALSENSE, SWITCH_PRO);
    act(() => void results.at(-1)[0].swap(0, 1));
    expect(results.at(-1)[1].family).toBe('nintendo');
  });

  it('renders on a server with nobody seated', () => {
    const Lobby = () => `${usePlayers({ max: 4 }).players.length} ${useLastDevice().device}`;
    expect(renderToString(<Lobby />)).toBe('0 undefined');
  });
});

describe('useRumble', () => {
  it('stops only its own effects, by stop() and on unmount, and plays nothing after', async () => {
    const { rig, results, unmount } = renderResults(() => [useRumble(), useGamepad()]);
    const [pad] = join(rig, 'xinput');
    const [own, state] = results.at(-1);
    const statuses = [own.rumble({ strong: 0.5 }), state.rumble({ strong: 0.25 })];
    own.stop();
    expect(pad.rumbles.at(-1).strong).toBe(0.25);
    statuses.push(own.rumble({ strong: 0.5 }));
    expect(pad.rumbles.at(-1).strong).toBe(0.75);
    unmount();
    statuses.push(own.rumble());
    expect(pad.isRumbling).toBe(false);
    expect(await Promise.all(statuses)).toEqual(Array(4).fill('stopped'));
  });

  it('keeps what an effect starts under StrictMode', () => {
    function Engine() {
      const { rumble: play } = useRumble();
      useEffect(() => void play({ duration: Infinity }), [play]);
      return null;
    }
    const { rig, rerender } = renderGame(null);
    const [pad] = join(rig, 'xinput');
    rerender(
      <StrictMode>
        <Engine />
      </StrictMode>,
    );
    expect(pad.isRumbling).toBe(true);
  });
});

describe('a lost pad inside a boundary', () => {
  function startMatch(...ids) {
    const log = [];
    const rumblers = [];
    function Hero({ player }) {
      const rumbler = useRumble();
      useEffect(() => void (rumblers[player] = rumbler));
      useActionMap(arena, { onPress: { jump: () => log.push(player) } });
      return null;
    }
    const { rig } = renderGame(<EngineErrorBoundary>{forTwo(Hero)}</EngineErrorBoundary>);
    const pads = join(rig, ...ids);
    const settle = () => act(async () => rig.advance(50));
    return { rig, log, pads, rumblers, settle };
  }
  const shown = () => screen.queryByRole('alertdialog')?.textContent;

  it('interrupts by the name of its player, stops all rumble, and resumes on return', async () => {
    const { rig, log, pads, rumblers, settle } = startMatch('xinput', DUALSENSE);
    const statuses = [
      rumblers[0].rumble({ duration: Infinity }),
      rumble(rig.manager, { duration: Infinity }, { player: 0 }),
    ];
    pads[1].disconnect();
    await settle();
    expect(shown()).toMatch(/Player 2/i);
    expect(pads[0].isRumbling).toBe(false);
    expect(await Promise.all(statuses)).toEqual(['stopped', 'stopped']);
    const back = rig.connectGamepad({ id: DUALSENSE, index: 3 });
    await settle();
    expect(shown()).toBeUndefined();
    back.tap('Pad.South');
    expect(log).toEqual([1]);
  });

  it('waits for a press from each of two identical pads', async () => {
    const { rig, log, pads, settle } = startMatch('xinput', 'xinput');
    for (const pad of pads) pad.disconnect();
    await settle();
    const back = [rig.connectGamepad({ id: 'xinput' }), rig.connectGamepad({ id: 'xinput' })];
    for (const pad of back.toReversed()) {
      await settle();
      expect(shown()).toBeDefined();
      pad.tap('Pad.South');
    }
    await settle();
    expect(shown()).toBeUndefined();
    for (const pad of back) pad.tap('Pad.South');
    expect(log).toEqual([1, 0]);
  });

  it('lets a spare of another model stand in', async () => {
    const { rig, log, pads, settle } = startMatch('xinput', DUALSENSE);
    pads[1].disconnect();
    await settle();
    const spare = rig.connectGamepad({ id: SWITCH_PRO });
    spare.tap('Pad.South');
    await settle();
    spare.tap('Pad.South');
    expect(log).toEqual([1]);
  });
});
