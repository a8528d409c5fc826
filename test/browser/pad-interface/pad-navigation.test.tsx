/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- games are written so */
import { act, screen } from '@testing-library/react';
import { Dialog, DropdownMenu } from 'radix-ui';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import {
  GameMenu,
  OnScreenKeyboard,
  PadNavigation,
  PlayerScope,
  VirtualCursor,
  button,
  defineActionMap,
  useActionMap,
  useMenuNavigation,
} from 'react-game-input';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { frames, keyboard, mouse } from '../../support/driver.js';
import { Menu, board, play, typeKeys } from './helpers.js';
import { cursor, cursorPoint, playWithCursor } from './steer.js';

const map = defineActionMap('game', { fire: button(['KeyF', 'Pad.North']) });
const jumping = defineActionMap('jumping', { jump: button('Pad.South') });
const Game = ({ onFire }) => (useActionMap(map, { onPress: { fire: onFire } }), null);
const Jumper = ({ onJump }) => (useActionMap(jumping, { onPress: { jump: onJump } }), null);

const named = (text) => screen.getByText(text);
const focused = () => document.activeElement.textContent;
const pointedAt = () => document.elementFromPoint(cursorPoint().x, cursorPoint().y).textContent;
const FLOATING = { position: 'fixed', top: 120, left: 40, background: 'white' };

/** Lets the page answer each press, as it would between a player's presses. */
function slowly(game) {
  const settle = async () => {
    await act(() => frames());
    await act(async () => game.rig.advance(32));
  };
  const tap = async (...names) => {
    for (const name of names) {
      game.tap(name);
      await settle();
    }
  };
  return { ...game, tap, settle };
}

const Sheet = ({ children = <button>Buy</button>, ...props }) => (
  <Dialog.Root {...props}>
    <Dialog.Trigger>Shop</Dialog.Trigger>
    <Dialog.Portal>
      <Dialog.Overlay style={{ position: 'fixed', inset: 0 }} />
      <Dialog.Content style={FLOATING} aria-describedby={undefined}>
        <Dialog.Title>Wares</Dialog.Title>
        {children}
        <Dialog.Close>Leave</Dialog.Close>
      </Dialog.Content>
    </Dialog.Portal>
  </Dialog.Root>
);

const Dropdown = ({ onSelect = () => {} }) => (
  <DropdownMenu.Root>
    <DropdownMenu.Trigger>Game</DropdownMenu.Trigger>
    <DropdownMenu.Portal>
      <DropdownMenu.Content>
        <DropdownMenu.Item>New</DropdownMenu.Item>
        <DropdownMenu.Item onSelect={onSelect}>Save</DropdownMenu.Item>
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  </DropdownMenu.Root>
);

const Native = (props) => (
  <dialog {...props}>
    <button>Yes</button>
    <button>No</button>
  </dialog>
);
const native = () => document.querySelector('dialog');

describe('without a cursor', () => {
  test('plays a page of buttons with a ring, and leaves the keyboard to the page', async () => {
    const [onClick, onBack] = [vi.fn(), vi.fn()];
    const { tap } = slowly(
      play(
        <>
          <button>A</button>
          <button onClick={onClick}>B</button>
          <PadNavigation onBack={onBack} />
        </>,
      ),
    );
    expect(document.activeElement).toBe(document.body);
    await tap('DPadRight', 'DPadRight', 'South', 'East');
    expect(onClick).toHaveBeenCalledOnce();
    expect(getComputedStyle(named('B')).outlineWidth).toBe('3px');
    await keyboard.tap('ArrowLeft');
    await keyboard.tap('Escape');
    expect(focused()).toBe('B');
    expect(onBack).toHaveBeenCalledOnce();
  });

  test("stands below the game's maps, until a popup opens", async () => {
    const [onJump, onSelect] = [vi.fn(), vi.fn()];
    const { tap, settle } = slowly(
      play(
        <>
          <Jumper onJump={onJump} />
          <Dropdown onSelect={onSelect} />
          <PadNavigation />
        </>,
      ),
    );
    await tap('DPadDown', 'South');
    expect(screen.queryByRole('menu')).toBeNull();
    await mouse.click(named('Game'));
    await settle();
    await tap('DPadDown', 'DPadDown', 'South');
    expect(onSelect).toHaveBeenCalledOnce();
    expect(onJump).toHaveBeenCalledOnce();
    await tap('South');
    expect(onJump).toHaveBeenCalledTimes(2);
  });

  test('a portalled dialog is a modal layer, and back closes one popup at a time', async () => {
    const [onFire, onBack] = [vi.fn(), vi.fn()];
    const { tap } = slowly(
      play(
        <>
          <Game onFire={onFire} />
          <Sheet>
            <Dropdown />
          </Sheet>
          <PadNavigation onBack={onBack} />
        </>,
      ),
    );
    await tap('DPadDown', 'South', 'North', 'South', 'DPadDown', 'North');
    expect(focused()).toBe('Save');
    await tap('East', 'DPadRight');
    expect(focused()).toBe('Leave');
    await keyboard.tap('KeyF');
    expect(onFire).not.toHaveBeenCalled();
    await tap('East', 'North');
    expect(focused()).toBe('Shop');
    expect(onFire).toHaveBeenCalledOnce();
    expect(onBack).not.toHaveBeenCalled();
  });

  test('a hand-made dialog is entered past its backdrop, and gives the focus back', async () => {
    function Stats() {
      const [isOpen, setOpen] = useState(false);
      const close = () => setOpen(false);
      return (
        <>
          <button>Mode</button>
          <button onClick={() => setOpen(true)}>Stats</button>
          {isOpen && (
            <div role="dialog" aria-modal="true" style={{ position: 'fixed', inset: 0 }}>
              <button style={{ position: 'fixed', inset: 0 }} onClick={close}>
                Backdrop
              </button>
              <button style={FLOATING} onClick={close}>
                Close
              </button>
            </div>
          )}
          <PadNavigation />
        </>
      );
    }
    const { tap, settle } = slowly(play(<Stats />));
    await tap('DPadRight', 'DPadRight', 'South');
    await settle();
    expect(focused()).toBe('Close');
    await tap('South');
    expect(focused()).toBe('Stats');
  });

  test('a native dialog that the game opens takes the pad', async () => {
    const onFire = vi.fn();
    const { tap, settle } = slowly(
      play(
        <>
          <Game onFire={onFire} />
          <Native />
          <PadNavigation />
        </>,
      ),
    );
    native().showModal();
    await settle();
    await tap('North', 'DPadRight');
    expect(focused()).toBe('No');
    await tap('East', 'North');
    expect(native().open).toBe(false);
    expect(onFire).toHaveBeenCalledOnce();
  });

  test('a hand-made dialog counts only while its style shows it', async () => {
    const onFire = vi.fn();
    const { tap, settle } = slowly(
      play(
        <>
          <Game onFire={onFire} />
          <button>Dig</button>
          <div role="dialog" aria-modal style={{ ...FLOATING, opacity: 0, pointerEvents: 'none' }}>
            <button>Fine</button>
          </div>
          <PadNavigation />
        </>,
      ),
    );
    await tap('DPadDown', 'North');
    Object.assign(named('Fine').parentElement.style, { opacity: 1, pointerEvents: 'auto' });
    await settle();
    await tap('North');
    expect(focused()).toBe('Fine');
    expect(onFire).toHaveBeenCalledOnce();
  });

  test('back leaves a dialog that covers nothing and does not close', async () => {
    const { tap } = slowly(
      play(
        <>
          <button>Dig</button>
          <div role="dialog" style={FLOATING}>
            <button>Accept</button>
          </div>
          <PadNavigation />
        </>,
      ),
    );
    await tap('DPadUp', 'DPadUp');
    expect(focused()).toBe('Accept');
    await tap('East', 'DPadUp');
    expect(focused()).toBe('Dig');
  });

  test('a list that is part of the page does not trap the pad', async () => {
    const { tap } = slowly(
      play(
        <div style={FLOATING}>
          <div role="menu">
            <button role="menuitem">Start</button>
          </div>
          <button>Quit</button>
          <PadNavigation />
        </div>,
      ),
    );
    await tap('DPadDown', 'DPadDown');
    expect(focused()).toBe('Quit');
  });

  test('an explicit menu wins, also inside a dialog', async () => {
    const [onMove, onPageMove] = [vi.fn(), vi.fn()];
    const { tap, settle } = slowly(
      play(
        <>
          <Sheet defaultOpen>
            <Menu onMove={onMove}>
              <button>Rope</button>
              <button>Lamp</button>
            </Menu>
          </Sheet>
          <PadNavigation onMove={onPageMove} />
        </>,
      ),
    );
    await settle();
    await tap('DPadRight', 'DPadDown');
    expect(focused()).toBe('Lamp');
    expect(onMove).toHaveBeenCalledOnce();
    expect(onPageMove).not.toHaveBeenCalled();
    await tap('East');
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  test('the on-screen keyboard types into a field of a dialog', async () => {
    const { tap, settle } = slowly(
      play(
        <>
          <Sheet defaultOpen>
            <input aria-label="Name" autoCapitalize="off" />
          </Sheet>
          <PadNavigation />
          <OnScreenKeyboard />
        </>,
      ),
    );
    await settle();
    await tap('South');
    await typeKeys(tap, ['w']);
    await tap('East');
    expect(board()).toBeNull();
    expect(screen.getByLabelText('Name').value).toBe('w');
  });

  test("in a player's scope, it hears and covers only that player", async () => {
    const onFire = vi.fn();
    const { rig, tap, settle } = slowly(
      play(
        <>
          <Game onFire={onFire} />
          <Native />
          <PlayerScope player={1}>
            <PadNavigation />
          </PlayerScope>
        </>,
      ),
    );
    const second = rig.connectGamepad();
    native().showModal();
    await settle();
    await tap('North', 'DPadRight');
    expect(focused()).toBe('Yes');
    for (const name of ['Pad.Select', 'Pad.North', 'Pad.DPadRight'])
      await act(async () => second.tap(name));
    expect(focused()).toBe('No');
    expect(onFire.mock.calls.map(([event]) => event.player)).toEqual([0]);
  });

  test('an embedded game keeps to its element and its own popups', async () => {
    const target = document.body.appendChild(document.createElement('div'));
    const outside = document.body.appendChild(document.createElement('button'));
    onTestFinished(() => (target.remove(), outside.remove()));
    const { tap } = slowly(
      play(
        <>
          {createPortal(<Sheet />, target)}
          <PadNavigation />
        </>,
        { target },
      ),
    );
    await mouse.click(target);
    await tap('DPadDown', 'DPadDown', 'DPadDown');
    expect(focused()).toBe('Shop');
    await tap('South', 'DPadRight');
    expect(focused()).toBe('Leave');
    await tap('East');
    expect(focused()).toBe('Shop');
  });
});

describe('with a cursor', () => {
  test('the d-pad jumps between controls and what only looks clickable', async () => {
    const onClick = vi.fn();
    const { tap, moveTo } = slowly(
      playWithCursor(
        <div style={{ display: 'flex', gap: 30 }}>
          <button>A</button>
          <span>Text</span>
          <div style={{ cursor: 'pointer' }} onClick={onClick}>
            Card
          </div>
          <PadNavigation cursor />
        </div>,
      ),
    );
    await moveTo(named('A'));
    expect(document.activeElement).toBe(document.body);
    await tap('DPadRight', 'South');
    expect(onClick).toHaveBeenCalledOnce();
    await tap('DPadLeft');
    expect(pointedAt()).toBe('A');
  });

  test('it works a menu inside a dialog, and back closes each', async () => {
    const onSelect = vi.fn();
    const { tap, click, settle } = slowly(
      playWithCursor(
        <>
          <Sheet>
            <Dropdown onSelect={onSelect} />
          </Sheet>
          <PadNavigation cursor />
        </>,
      ),
    );
    await click(named('Shop'));
    await settle();
    await click(named('Game'));
    await settle();
    await tap('DPadDown', 'DPadDown');
    expect(pointedAt()).toBe('Save');
    await tap('South');
    expect(onSelect).toHaveBeenCalledOnce();
    await click(named('Game'));
    await settle();
    await tap('East');
    expect(screen.queryByRole('menu')).toBeNull();
    await tap('DPadRight');
    expect(pointedAt()).toBe('Leave');
    await tap('East');
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(cursor()).toBeVisible();
  });

  test('the d-pad finds its way into a native dialog', async () => {
    const { tap, moveTo, settle } = slowly(
      playWithCursor(
        <>
          <Native />
          <PadNavigation cursor />
        </>,
      ),
    );
    await moveTo({ x: 20, y: 20 });
    native().showModal();
    await settle();
    await tap('DPadUp', 'DPadRight');
    expect(pointedAt()).toBe('No');
  });
});

describe('a cursor by itself', () => {
  test('closes the top popup on back', async () => {
    const { tap, click, settle } = slowly(
      playWithCursor(
        <>
          <Dropdown />
          <VirtualCursor />
        </>,
      ),
    );
    await click(named('Game'));
    await settle();
    expect(screen.getByRole('menu')).toBeVisible();
    await tap('East');
    expect(screen.queryByRole('menu')).toBeNull();
  });

  test('has West as the second button, for the page and for actions', async () => {
    const flags = defineActionMap('flags', { flag: button('Mouse.Right') });
    const log = [];
    const note = ({ type, button: which }) => log.push(`${type} ${which}`);
    const Flags = () => (useActionMap(flags, { onPress: { flag: () => log.push('flag') } }), null);
    const handlers = { onMouseDown: note, onContextMenu: note, onAuxClick: note, onClick: note };
    const { tap, moveTo } = playWithCursor(
      <>
        <p {...handlers}>Mine</p>
        <Flags />
        <VirtualCursor />
      </>,
    );
    await moveTo(named('Mine'));
    tap('West');
    expect(log.filter((it) => it !== 'flag')).toEqual([
      'mousedown 2',
      'contextmenu 2',
      'auxclick 2',
    ]);
    expect(log).toContain('flag');
  });

  test('starts where the mouse was last', async () => {
    const { tap, settle } = slowly(play(<VirtualCursor />));
    for (const point of [
      { x: 30, y: 50 },
      { x: 90, y: 70 },
    ]) {
      await mouse.click(point);
      await settle();
      await tap('Select');
      expect(cursorPoint()).toEqual(point);
    }
  });
});

test.each([
  [
    'a menu',
    <Menu key="">
      <button>A</button>
    </Menu>,
  ],
  ['a cursor', <PadNavigation key="" cursor />],
])('%s leaves Element.prototype as it found it', (_, ui) => {
  const before = Object.getOwnPropertyDescriptors(Element.prototype);
  const { tap, unmount } = play(ui);
  tap('South');
  expect(Object.getOwnPropertyDescriptors(Element.prototype)).not.toEqual(before);
  unmount();
  expect(Object.getOwnPropertyDescriptors(Element.prototype)).toEqual(before);
});

test.each([
  ['none', 'showModal', true],
  ['closerequest', 'showModal', false],
  ['any', 'show', false],
])('back and Escape obey closedby="%s" after %s', async (closedby, show, staysOpen) => {
  const onBack = vi.fn();
  const { rig, tap } = slowly(
    play(
      <Menu onBack={onBack}>
        <Native closedby={closedby} />
      </Menu>,
    ),
  );
  for (const goBack of [() => tap('East'), () => keyboard.tap('Escape')]) {
    native()[show]();
    await frames();
    // A key that comes right after a pad's button would count as its echo.
    rig.advance(1000);
    await goBack();
    expect(native().open).toBe(staysOpen);
  }
  expect(onBack).not.toHaveBeenCalled();
});

describe("a menu's element", () => {
  function Late({ asElement }) {
    const [ref] = useState({ current: null });
    const [element, setElement] = useState(null);
    const [isOpen, setOpen] = useState(false);
    useMenuNavigation(asElement ? element : ref, { enabled: isOpen });
    return (
      <Dialog.Root open={isOpen} onOpenChange={setOpen}>
        <Dialog.Trigger>Shop</Dialog.Trigger>
        <Dialog.Portal>
          <Dialog.Content ref={asElement ? setElement : ref} aria-describedby={undefined}>
            <Dialog.Title>Wares</Dialog.Title>
            <button>Buy</button>
            <Dialog.Close>Leave</Dialog.Close>
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
    );
  }

  test.each([false, true])('may come a render late, given as an element: %s', async (asElement) => {
    const { tap, settle } = slowly(play(<Late asElement={asElement} />));
    await mouse.click(named('Shop'));
    await settle();
    await tap('DPadRight', 'South');
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  test('may change without a render of the component that has the hook', async () => {
    function Pages({ menu }) {
      const [page, setPage] = useState(1);
      return (
        <div key={page} ref={menu}>
          <button onClick={() => setPage(page + 1)}>Page {page}</button>
        </div>
      );
    }
    function Book() {
      const [ref] = useState({ current: null });
      useMenuNavigation(ref);
      return <Pages menu={ref} />;
    }
    await slowly(play(<Book />)).tap('South', 'South');
    expect(focused()).toBe('Page 3');
  });
});

test('a modal GameMenu is a menu, its element and its layer, while it is enabled', async () => {
  const [onFire, onBack, ref] = [vi.fn(), vi.fn(), { current: null }];
  const ui = (enabled) => (
    <>
      <Game onFire={onFire} />
      <GameMenu modal enabled={enabled} onBack={onBack} ref={ref} className="pause">
        <button>Resume</button>
        <button>Quit</button>
      </GameMenu>
      <PadNavigation />
    </>
  );
  const { tap, rerender } = slowly(play(ui(true)));
  await tap('North', 'DPadRight', 'East');
  expect([focused(), ref.current.className]).toEqual(['Quit', 'pause']);
  expect(onBack).toHaveBeenCalledOnce();
  expect(onFire).not.toHaveBeenCalled();
  rerender(ui(false));
  await tap('North');
  expect(onFire).toHaveBeenCalledOnce();
});
