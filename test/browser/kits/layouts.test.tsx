import { screen } from '@testing-library/react';
import { useState } from 'react';
import { InputLayer, useActionMap, defineActionMap, vector } from 'react-game-input';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { frames, keyboard } from '../../support/driver.js';
import { Menu, current, eventually, expectCurrent, play } from './helpers.js';

const ROW = { display: 'block', height: 40, width: 100, flex: 'none' };
const row = (name, props = {}) => (
  <button key={name} style={ROW} {...props}>
    {name}
  </button>
);
const rows = (count, prefix = 'r') =>
  Array.from({ length: count }, (_, i) => row(`${prefix}${i + 1}`));
const times = (count, name) => Array(count).fill(name);
const Scroller = ({ children, style = {} }) => (
  <div data-testid="scroller" style={{ height: 120, overflow: 'auto', ...style }}>
    {children}
  </div>
);
const scrollTop = () => screen.getByTestId('scroller').scrollTop;

describe('a menu of 1,000 controls', () => {
  const GRID = { display: 'grid', gridTemplateColumns: 'repeat(10, 100px)', gap: 8 };

  it('measures few of them for a move to the next cell', async () => {
    const { walk } = await play(<Menu style={GRID}>{rows(1000)}</Menu>);
    const measure = vi.spyOn(HTMLButtonElement.prototype, 'getBoundingClientRect');
    onTestFinished(() => measure.mockRestore());
    expect(await walk('Down', 'Right', 'Up', 'Left')).toBe('r11 r12 r2 r1');
    expect(measure.mock.calls.length).toBeLessThan(500);
  });

  it('goes by where they are drawn now, whatever their order in the document', async () => {
    const { walk } = await play(<Menu style={GRID}>{rows(1000)}</Menu>);
    expect(await walk('Down')).toBe('r11');
    screen.getByText('r900').style.gridArea = '3 / 1';
    expect(await walk('Down', 'Down', 'Up', 'Up')).toBe('r900 r30 r900 r11');
  });
});

describe('scrollers', () => {
  it.each([{}, { padding: 16 }, { scrollBehavior: 'smooth' }])(
    'are gone through in order, both ways (%j)',
    async (style) => {
      const { walk } = await play(
        <Menu>
          {row('top')}
          <Scroller style={style}>{rows(6)}</Scroller>
          {row('start')}
        </Menu>,
      );
      expect(await walk(...times(8, 'Down'))).toBe('r1 r2 r3 r4 r5 r6 start start');
      expect(await walk(...times(7, 'Up'))).toBe('r6 r5 r4 r3 r2 r1 top');
    },
  );

  it('work sideways, beside another control', async () => {
    const { walk } = await play(
      <Menu style={{ display: 'flex' }}>
        <Scroller style={{ display: 'flex', width: 200 }}>{rows(4)}</Scroller>
        {row('end')}
      </Menu>,
    );
    expect(await walk(...times(4, 'Right'), 'Left', 'Left')).toBe('r2 r3 r4 end r4 r3');
  });

  it('leave a sticky bar until last', async () => {
    const bar = row('start', { style: { ...ROW, position: 'sticky', bottom: 0 } });
    const { walk } = await play(
      <Menu>
        <Scroller style={{ scrollPaddingBottom: 40 }}>
          {rows(5)}
          {bar}
        </Scroller>
      </Menu>,
    );
    expect(await walk(...times(5, 'Down'))).toBe('r2 r3 r4 r5 start');
  });

  function Virtual() {
    const [top, setTop] = useState(0);
    const first = Math.floor(top / 40);
    const drawn = Array.from({ length: Math.ceil((top + 120) / 40) - first }, (_, i) => first + i);
    return (
      <div
        data-testid="scroller"
        style={{ height: 120, width: 150, overflow: 'auto' }}
        onScroll={(event) => setTop(event.currentTarget.scrollTop)}
      >
        <div style={{ height: 4000, position: 'relative' }}>
          {drawn.map((i) => row(`v${i}`, { style: { ...ROW, position: 'absolute', top: 40 * i } }))}
        </div>
      </div>
    );
  }

  it('reach the rows that a virtualised list has yet to draw, also round an edge', async () => {
    const { tap } = await play(
      <Menu wrap>
        <Virtual />
      </Menu>,
    );
    for (const [direction, ...names] of [
      ['Down', 'v1', 'v2', 'v3', 'v4', 'v5'],
      ['Up', 'v4', 'v3', 'v2', 'v1', 'v0', 'v99', 'v98'],
    ]) {
      for (const name of names) {
        await tap(direction);
        await expectCurrent(name);
      }
    }
  });

  it('follow the right stick, and the next press comes to what is in sight', async () => {
    const { pad, tap } = await play(
      <Menu>
        <Virtual />
      </Menu>,
    );
    pad.move('RightStick', 0, 1);
    await eventually(() => expect(scrollTop()).toBeGreaterThan(400));
    pad.move('RightStick', 0, 0);
    await frames(4);
    const top = scrollTop();
    await tap('Down');
    expect(Math.abs(current().slice(1) * 40 - top)).toBeLessThanOrEqual(40);
  });

  const camera = defineActionMap('camera', { look: vector('Pad.RightStick') });
  const Camera = () => (useActionMap(camera), null);

  it.each([false, true])(
    'leave the stick to an action that can hear it (modal: %s)',
    async (modal) => {
      const { pad } = await play(
        <>
          <Camera />
          <InputLayer modal={modal}>
            <Menu>
              <Scroller>{rows(20)}</Scroller>
            </Menu>
          </InputLayer>
        </>,
      );
      pad.move('RightStick', 0, 1);
      await frames(10);
      expect(scrollTop() > 0).toBe(modal);
    },
  );
});

describe('a control that goes', () => {
  function Shop({ disables = false }) {
    const [sold, setSold] = useState([]);
    const names = ['a', 'b', 'c', 'd'].filter((name) => disables || !sold.includes(name));
    return names.map((name) =>
      row(name, { disabled: sold.includes(name), onClick: () => setSold([...sold, name]) }),
    );
  }

  it.each([
    [false, 'Down', 'd'],
    [false, 'Up', 'b'],
    [true, 'Down', 'd'],
    [true, 'Up', 'b'],
  ])(
    'leaves the focus in the menu, to go on from there (disabled: %s, %s)',
    async (disables, direction, next) => {
      const { tap, walk } = await play(
        <Menu>
          <Shop disables={disables} />
        </Menu>,
      );
      await tap('Down', 'Down', 'South');
      expect(document.activeElement).toBe(screen.getByTestId('menu'));
      expect(await walk(direction)).toBe(next);
      expect(screen.getByTestId('menu').hasAttribute('tabindex')).toBe(false);
    },
  );

  it('goes to the one before when it was the last, and a second confirm buys nothing', async () => {
    const { tap } = await play(
      <Menu>
        <Shop />
      </Menu>,
    );
    await tap('Down', 'Down', 'Down', 'South', 'South');
    expect([current(), screen.getAllByRole('button').length]).toEqual(['c', 3]);
  });
});

describe('fields', () => {
  it.each([
    ['number', '5'],
    ['date', '2020-05-05'],
  ])('let up and down leave a %s as it was', async (type, value) => {
    await play(
      <Menu>
        {row('a')}
        <input aria-label="field" type={type} defaultValue={value} />
        {row('b')}
      </Menu>,
    );
    const path = [];
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowUp']) {
      await keyboard.tap(key);
      path.push(current());
    }
    expect(path.join(' ')).toBe('field b field a');
    expect(screen.getByLabelText('field').value).toBe(value);
  });

  it('never trap a pad, though left and right step them', async () => {
    const { walk } = await play(
      <Menu style={{ display: 'flex' }}>
        <input aria-label="count" type="number" defaultValue={5} />
        {row('buy')}
      </Menu>,
    );
    expect(await walk('Right', 'Down')).toBe('count buy');
    expect(screen.getByLabelText('count').value).toBe('6');
  });
});

it('finds controls in web components and behind labels, and passes over what has no size', async () => {
  const onClick = vi.fn();
  const attach = (host) => {
    if (host && !host.shadowRoot)
      host.attachShadow({ mode: 'open' }).innerHTML = '<button>inner</button><br><slot></slot>';
  };
  const { walk } = await play(
    <Menu>
      {row('a')}
      <a href="#none" aria-label="empty" style={{ width: 0, height: 0 }} />
      <div aria-hidden>{row('unspoken')}</div>
      <div ref={attach} onClickCapture={onClick}>
        {row('slotted')}
      </div>
      <label>
        <input type="checkbox" style={{ width: 0, height: 0, margin: 0 }} />
        switch
      </label>
    </Menu>,
  );
  expect(await walk('Down', 'South', 'Down', 'Down', 'Up', 'Up', 'Up')).toBe(
    'inner inner slotted switch slotted inner a',
  );
  expect(onClick).toHaveBeenCalledTimes(1);
});

it('follows named neighbours, and falls back to geometry with a warning', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { walk } = await play(
    <Menu>
      {row('a', { 'data-menu-down': '#c' })}
      {row('b', { 'data-menu-up': 'none', 'data-menu-down': '((' })}
      {row('c', { id: 'c', 'data-menu-up': '#missing' })}
    </Menu>,
  );
  expect(await walk('Down', 'Up', 'Up', 'Down')).toBe('c b b c');
  expect(warn.mock.calls.join()).toMatch(
    /data-menu-up="#missing" matches nothing.*data-menu-down="\(\("/s,
  );
});

it('enters a group where it was left, and leaves it by its own neighbour', async () => {
  const { walk } = await play(
    <Menu style={{ display: 'flex' }}>
      <div data-menu-group id="left">
        {rows(3, 'a')}
      </div>
      <div data-menu-group data-menu-down="#left">
        {rows(3, 'b')}
      </div>
    </Menu>,
  );
  expect(await walk('Down', 'Right', 'Up', 'Left', 'Right', 'Down', 'Down', 'Down')).toBe(
    'a2 b2 b1 a2 b1 b2 b3 a2',
  );
});
