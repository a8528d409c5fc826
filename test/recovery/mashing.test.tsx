import { useRef } from 'react';
import { EngineError, useMenuNavigation } from 'react-game-input';
import { describe, expect, it, vi } from 'vitest';
import { renderGame } from '../react/helpers.js';
import { dialog, play, silenceConsole } from './helpers.js';

const crash = () => new Error('Boom');
const offline = () => new EngineError('No network', { code: 'offline' });

function start() {
  silenceConsole();
  const played = play({ onQuit() {} });
  const { rig } = played;
  const pad = rig.connectGamepad();
  const deviceOf = (control) => (control.startsWith('Pad.') ? pad : rig);
  const tap = (control) => (deviceOf(control).press(control), deviceOf(control).release(control));
  function mash(times, ...controls) {
    for (let i = 0; i < times; i++) {
      controls.forEach(tap);
      rig.advance(250);
    }
  }
  return { ...played, tap, mash };
}

describe.each([
  ['a crash', crash, ['Space', 'Enter', 'NumpadEnter', 'Pad.South']],
  ['an interruption', offline, ['Space', 'Pad.South', 'Escape', 'Pad.East']],
])('the screen of %s', (_, error, controls) => {
  it.each(controls)('outlasts a mashed %s, and takes it after a pause', (control) => {
    const { rig, report, tap, mash } = start();
    mash(3, control);
    report(error());
    mash(12, control);
    expect(dialog()).not.toBeNull();
    rig.advance(300);
    tap(control);
    expect(dialog()).toBeNull();
  });

  it.each(controls)('takes %s at once from a player who was not mashing it', (control) => {
    const { rig, report, tap, mash } = start();
    tap(control);
    rig.advance(100);
    mash(2, 'KeyF', 'Pad.West');
    report(error());
    tap(control);
    expect(dialog()).toBeNull();
  });
});

it.each([
  ['Space', 'ArrowDown'],
  ['Pad.South', 'Pad.DPadDown'],
])('takes a mashed %s once the focus has moved', (fire, down) => {
  const { report, tap, mash } = start();
  mash(2, fire);
  report(crash());
  mash(2, fire);
  tap(down);
  expect(document.activeElement).toHaveTextContent('Quit');
  tap(fire);
  expect(dialog()).toBeNull();
});

it.each([
  ['Space', 'ArrowLeft', 'ArrowRight'],
  ['Pad.South', 'Pad.LeftStickLeft', 'Pad.LeftStickRight'],
])('does not take dodging between shots of %s for a move of the focus', (fire, left, right) => {
  const { rig, report, tap, mash } = start();
  mash(2, fire, left);
  report(crash());
  mash(5, right, fire);
  expect(document.activeElement).toHaveTextContent('Try again');
  rig.advance(300);
  tap(right);
  expect(document.activeElement).toHaveTextContent('Quit');
});

it('counts a button that was held when the screen came', () => {
  const { rig, report, tap } = start();
  rig.press('Space');
  rig.advance(2000);
  report(crash());
  rig.release('Space');
  tap('Space');
  expect(dialog()).not.toBeNull();
});

it('lets the keyboard answer while a pad is mashed', () => {
  const { report, tap, mash } = start();
  mash(2, 'Pad.South');
  report(crash());
  tap('Enter');
  expect(dialog()).toBeNull();
});

describe.each(['Space', 'Pad.South'])("a game's own menu, by default (%s)", (control) => {
  function Menu({ onClick }) {
    const ref = useRef(null);
    useMenuNavigation(ref);
    return (
      <div ref={ref}>
        <button onClick={onClick}>Again</button>
      </div>
    );
  }

  it.each([
    ['outlasts mashing', null, 2, 1],
    ['takes a quick press after the one that opened it', null, 1, 4],
    ['takes quick presses that come from another menu', <Menu key="first" />, 3, 4],
  ])('%s', (_, before, presses, clicks) => {
    const onClick = vi.fn();
    const { rig, rerender } = renderGame(before);
    const device = control === 'Space' ? rig : rig.connectGamepad();
    const mash = (times) => {
      for (let i = 0; i < times; i++) {
        device.tap(control);
        rig.advance(200);
      }
    };
    mash(presses);
    rerender(<Menu onClick={onClick} />);
    mash(3);
    rig.advance(400);
    mash(1);
    expect(onClick).toHaveBeenCalledTimes(clicks);
  });
});
