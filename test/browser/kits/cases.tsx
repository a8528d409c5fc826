import { screen } from '@testing-library/react';
import { useEffect } from 'react';
import { RemapPanel, button, defineActionMap, useChord, useLastDevice } from 'react-game-input';
import 'react-game-input/styles.css';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { frames, keyboard } from '../../support/driver.js';
import { Menu, current, eventually, expectCurrent, play } from './helpers.js';

export const FRUIT = ['Apple', 'Banana', 'Cherry'];
export const POPUP = { background: 'white', border: '1px solid', zIndex: 2000 };
export const SHEET = { ...POPUP, position: 'fixed', inset: 20, zIndex: 1000, overflow: 'auto' };
export const STACK = { display: 'grid', gap: 12, justifyItems: 'start' };

const map = defineActionMap('kits', { jump: button(['Space', 'Pad.North']) });
const shown = (role) =>
  screen.queryAllByRole(role, { hidden: true }).filter((one) => one.checkVisibility());
const expectOpen = (role, count) => eventually(() => expect(shown(role)).toHaveLength(count));

function LastDevice({ seen, usesKeys }) {
  const listening = { enabled: !usesKeys, whileTyping: true, priority: 1 };
  useChord(['Escape', 'Enter', 'Space', 'ArrowDown'], () => seen.push('key'), listening);
  const { device } = useLastDevice();
  useEffect(() => void seen.push(device), [seen, device]);
  return <p data-testid="device">{device}</p>;
}

/** The same cases for every kit. Each component tells `log` its new value. */
export function testKit(kit) {
  describe.each(['alone', 'in a form'])('%s', (where) => {
    testWidgets(kit, where !== 'alone');
  });
}

function testWidgets(kit, isInForm) {
  const { Dropdown, Select, Combobox, Dialog, Tabs, Slider, Switch, Radios } = kit;

  async function open(build, { usesKeys = false } = {}) {
    const [log, onBack, onMove] = [vi.fn(), vi.fn(), vi.fn()];
    const onSubmit = vi.fn((event) => event.preventDefault());
    const devices = [];
    const controls = (
      <>
        {build((value) => log(value))}
        <button>After</button>
      </>
    );
    const game = await play(
      <Menu onBack={onBack} onMove={onMove}>
        {isInForm ? (
          <form style={STACK} onSubmit={onSubmit}>
            {controls}
          </form>
        ) : (
          controls
        )}
        <LastDevice seen={devices} usesKeys={usesKeys} />
      </Menu>,
    );
    onTestFinished(() => {
      expect(onSubmit).not.toHaveBeenCalled();
      // No key that a widget passes on may count as the player's.
      expect(usesKeys ? [] : devices.filter((it) => it && it !== 'gamepad')).toEqual([]);
    });
    const expectLog = (...values) =>
      eventually(() => expect(log.mock.calls.flat()).toEqual(values));
    /** Kits differ in where an open list starts. */
    async function downTo(name) {
      for (let i = 0; i < 3 && current() !== name; i++) await game.tap('Down');
      await expectCurrent(name);
    }
    return { ...game, onBack, onMove, expectLog, downTo };
  }

  it.each([
    ['dropdown menu', Dropdown, 'menu'],
    ['select', Select, 'listbox'],
    ...(Combobox ? [['combobox', Combobox, 'listbox']] : []),
  ])('opens a %s, backs out of it, and picks from it', async (_, List, role) => {
    const { tap, onBack, onMove, expectLog, downTo } = await open((log) => <List log={log} />);
    const trigger = document.activeElement;
    await tap('South');
    await expectOpen(role, 1);
    await tap('Down', 'East');
    await expectOpen(role, 0);
    await eventually(() => expect(document.activeElement).toBe(trigger));
    expect(onBack).not.toHaveBeenCalled();

    await tap('South');
    await expectOpen(role, 1);
    await downTo('Cherry');
    await tap('Up');
    await expectCurrent('Banana');
    expect(onMove.mock.lastCall[1].textContent).toBe('Banana');
    await tap('South');
    await expectLog('Banana');
    await expectOpen(role, 0);
    await tap('Down');
    await expectCurrent('After');
    await tap('East');
    expect(onBack).toHaveBeenCalledTimes(1);
    expect(screen.getByTestId('device').textContent).toBe('gamepad');
  });

  it('keeps to a select inside a dialog, and closes one at a time', async () => {
    const { tap, onBack, expectLog, downTo } = await open((log) => (
      <Dialog name="Open">
        <button>First</button>
        <Select log={log} />
      </Dialog>
    ));
    await tap('South');
    await tap('Up', 'Down', 'South');
    await expectOpen('listbox', 1);
    for (let i = 0; i < 3; i++) {
      await tap('Up');
      expect(FRUIT).toContain(current());
    }
    await downTo('Banana');
    await tap('South');
    await expectLog('Banana');
    await expectOpen('listbox', 0);
    await tap('South');
    await expectOpen('listbox', 1);
    await tap('East');
    await expectOpen('listbox', 0);
    await tap('Up');
    await expectCurrent('First');
    await tap('East');
    await expectOpen('dialog', 0);
    await expectCurrent('Open');
    expect(onBack).not.toHaveBeenCalled();
  });

  it('goes in and out of nested dialogs', async () => {
    const { tap, onBack, expectLog } = await open((log) => (
      <Dialog name="Outer">
        <button>First</button>
        <Dialog name="Inner">
          <button>No</button>
          <button onClick={() => log('yes')}>Yes</button>
        </Dialog>
      </Dialog>
    ));
    await tap('South', 'Down', 'Down', 'Down');
    await expectCurrent('Inner');
    await tap('South', 'Down', 'Down', 'Down', 'South');
    await expectLog('yes');
    await tap('East');
    await expectOpen('dialog', 1);
    await expectCurrent('Inner');
    await tap('East');
    await expectCurrent('Outer');
    await expectOpen('dialog', 0);
    expect(onBack).not.toHaveBeenCalled();
  });

  it('works a dialog by the keyboard too, where Escape closes only that', async () => {
    const { onBack } = await open(
      () => (
        <Dialog name="Open">
          <button>First</button>
          <button>Second</button>
        </Dialog>
      ),
      { usesKeys: true },
    );
    await keyboard.tap('Enter');
    await expectOpen('dialog', 1);
    await frames();
    await keyboard.tap('ArrowDown');
    await keyboard.tap('ArrowDown');
    await expectCurrent('Second');
    await keyboard.tap('Escape');
    await expectCurrent('Open');
    expect(onBack).not.toHaveBeenCalled();
  });

  it('switches tabs by bumper and along the row', async () => {
    const { tap } = await open(() => <Tabs />);
    const selected = [];
    for (const name of ['Right', 'RightBumper', 'LeftBumper']) {
      await tap(name);
      selected.push(screen.getByRole('tab', { selected: true }).textContent);
    }
    expect(selected).toEqual(['Banana', 'Cherry', 'Banana']);
    await tap('Down');
    await expectCurrent('After');
    await tap('Up');
    await expectCurrent('Banana');
  });

  it.each(Slider ? [Slider] : [])(
    'steps a slider, which confirm leaves as it is',
    async (Range) => {
      const { tap, expectLog } = await open((log) => <Range log={log} />);
      await tap('Right', 'South', 'Right', 'Left', 'Down');
      await expectLog(30, 40, 30);
      await expectCurrent('After');
    },
  );

  it('flips a switch once for each press', async () => {
    const { tap, expectLog } = await open((log) => <Switch log={log} />);
    await tap('South', 'South', 'Down');
    await expectLog(true, false);
    await expectCurrent('After');
  });

  it('passes over radios, chooses one, and leaves the group', async () => {
    const { tap, walk, expectLog } = await open((log) => <Radios log={log} />);
    expect(await walk('Down', 'Down', 'Down', 'Up')).toBe('Banana Cherry After Cherry');
    await tap('South');
    await expectLog('Cherry');
  });

  if (isInForm) return;

  it('stays open when Escape cancels a capture in the panel, and lets arrows be bound', async () => {
    const { tap } = await open(
      () => (
        <Dialog name="Open">
          <RemapPanel maps={[map]} />
        </Dialog>
      ),
      { usesKeys: true },
    );
    await tap('South');
    (await screen.findByRole('tab', { name: /Keyboard/ })).click();
    const capture = async () => {
      await frames();
      (await screen.findByRole('button', { name: /Jump, Primary/ })).focus();
      await keyboard.tap('Enter');
      await expectOpen('alertdialog', 1);
    };
    await capture();
    await keyboard.tap('Escape');
    await expectOpen('alertdialog', 0);
    await capture();
    await keyboard.tap('ArrowLeft');
    await screen.findByRole('button', { name: /Jump, Primary: (Left|←)/ });
    await tap('East');
    await expectOpen('dialog', 0);
  });
}
