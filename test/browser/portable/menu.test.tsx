import { render, screen } from '@testing-library/react';
import { useRef } from 'react';
import { InputProvider, useMenuNavigation } from 'react-game-input';
import { expect, it, onTestFinished, vi } from 'vitest';
import { plugSimulatedPad } from '../../support/simulated-pad.js';
import { frames, keyboard } from '../../support/driver.js';

function Menu({ style, children, ...options }) {
  const ref = useRef(null);
  useMenuNavigation(ref, options);
  return (
    <div ref={ref} style={style}>
      {children}
    </div>
  );
}

const open = (ui) => render(<InputProvider storageKey={null}>{ui}</InputProvider>);
const buttons = (names) => Array.from(names, (name: string) => <button key={name}>{name}</button>);
const GRID = { display: 'grid', gridTemplateColumns: 'repeat(3, 80px)', gap: 8 };
const COLUMN = { display: 'grid', gap: 8, width: 300 };

/** Taps arrows, and returns what had the focus after each. */
async function walk(...directions) {
  let path = '';
  for (const direction of directions) {
    await keyboard.tap(`Arrow${direction}`);
    path += document.activeElement.ariaLabel ?? document.activeElement.textContent;
  }
  return path;
}

it('moves through a grid by where things are, and stops at its edges', async () => {
  open(<Menu style={GRID}>{buttons('abcdefgh')}</Menu>);
  expect(await walk('Down', 'Right', 'Right', 'Right', 'Down', 'Up', 'Up', 'Up')).toBe('deffhebb');
});

it('wraps within the row or column, also from right to left', async () => {
  open(
    <Menu wrap style={{ ...GRID, direction: 'rtl' }}>
      {buttons('abcdefghi')}
    </Menu>,
  );
  expect(await walk('Left', 'Up', 'Right', 'Right')).toBe('bhgi');
});

it('visits every row of a form whose controls do not line up', async () => {
  const row = (name, justifySelf) => <button style={{ justifySelf, height: 40 }}>{name}</button>;
  open(
    <Menu style={COLUMN}>
      {row('a', 'start')}
      {row('b', 'end')}
      {row('c', 'start')}
    </Menu>,
  );
  expect(await walk('Down', 'Down', 'Up', 'Up')).toBe('bcba');
});

it('scrolls the focus into view, and on to the text after the last control', async () => {
  const { container } = open(
    <Menu style={{ ...COLUMN, height: 60, overflow: 'auto' }}>
      {buttons('abcde')}
      <p style={{ height: 200 }} />
    </Menu>,
  );
  const menu = container.firstElementChild;
  await walk('Down', 'Down', 'Down', 'Down');
  const bottomOf = (element) => element.getBoundingClientRect().bottom;
  expect(bottomOf(document.activeElement)).toBeCloseTo(bottomOf(menu), -1);
  const before = menu.scrollTop;
  await walk('Down');
  expect(menu.scrollTop).toBeGreaterThan(before);
});

it('acts once for a real key on a button and a slider, and passes over a select', async () => {
  const log = vi.fn();
  const onChange = (event) => log(event.target.value);
  open(
    <Menu style={COLUMN}>
      <button onClick={() => log('click')}>a</button>
      <input type="range" onChange={onChange} />
      <select onChange={onChange}>
        <option>x</option>
        <option>y</option>
        <option>z</option>
      </select>
    </Menu>,
  );
  await keyboard.tap('Enter');
  await keyboard.tap('Space');
  await walk('Down', 'Right', 'Down', 'Right', 'Up');
  expect(log.mock.calls.flat()).toEqual(['click', 'click', '51']);
});

it('lets a text field be typed in, and left by up and down', async () => {
  open(
    <Menu style={COLUMN}>
      {buttons('a')}
      <input aria-label="F" />
      {buttons('bc')}
    </Menu>,
  );
  await walk('Down');
  await keyboard.tap('Space');
  expect(await walk('Left', 'Down', 'Up', 'Up')).toBe('FbFa');
  expect(screen.getByRole('textbox').value).toBe(' ');
});

it('steps a custom slider once, by key or by pad', async () => {
  const keys = [];
  const onKeyDown = (event) => (keys.push(event.key), event.preventDefault());
  open(
    <Menu>
      {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a widget library's slider */}
      <div role="slider" aria-label="s" aria-valuenow={0} tabIndex={0} onKeyDown={onKeyDown} />
    </Menu>,
  );
  await walk('Right');
  const pad = plugSimulatedPad();
  onTestFinished(() => pad.unplug());
  await frames();
  pad.press('DPadLeft');
  await frames();
  expect(keys).toEqual(['ArrowRight', 'ArrowLeft']);
});

it('leaves Enter to a control elsewhere on the page', async () => {
  const onClick = vi.fn();
  open(
    <>
      <Menu>{buttons('a')}</Menu>
      <button onClick={onClick}>outside</button>
    </>,
  );
  await keyboard.tap('Tab');
  await keyboard.tap('Enter');
  expect(onClick).toHaveBeenCalledTimes(1);
});

it('lets a control capture the pointer of a click from a pad, and release it later', async () => {
  const log = [];
  let pointer;
  const note = ({ type, currentTarget, pointerId }) =>
    log.push(`${type} ${currentTarget.hasPointerCapture(pointerId)}`);
  open(
    <Menu>
      <button
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture((pointer = event.pointerId));
          note(event);
        }}
        onGotPointerCapture={note}
        onPointerUp={note}
        onLostPointerCapture={note}
        onClick={note}
      >
        a
      </button>
    </Menu>,
  );
  const pad = plugSimulatedPad();
  onTestFinished(() => pad.unplug());
  await frames();
  pad.press('South');
  await frames();
  pad.release('South');
  await frames();
  expect(log).toEqual([
    'pointerdown true',
    'gotpointercapture true',
    'pointerup true',
    'lostpointercapture false',
    'click false',
  ]);
  expect(() => screen.getByRole('button').releasePointerCapture(pointer)).not.toThrow();
});
