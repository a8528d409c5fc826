import { screen } from '@testing-library/react';
import { Dialog, DropdownMenu, Slider } from 'radix-ui';
import { useState } from 'react';
import { HexColorPicker } from 'react-colorful';
import { createPortal } from 'react-dom';
import { useChord } from 'react-game-input';
import { expect, it, vi } from 'vitest';
import { SHEET, STACK } from './cases.js';
import { Menu, expectCurrent, play } from './helpers.js';

it('works react-colorful’s hue, and its area while that is held', async () => {
  const [onChange, onBack] = [vi.fn(), vi.fn()];
  const { tap, walk } = await play(
    <Menu onBack={onBack}>
      <HexColorPicker color="#ff0000" onChange={onChange} />
    </Menu>,
  );
  expect(await walk('South', 'Down', 'East', 'Down')).toBe('Color Color Color Hue');
  await tap('Right');
  expect(onChange.mock.calls.flat()).toEqual(['#f20000', '#f24900']);
  expect(onBack).not.toHaveBeenCalled();
});

it('goes to a slider’s other thumb by confirm', async () => {
  const thumb = { display: 'block', width: 20, height: 20 };
  const { walk } = await play(
    <Menu>
      <Slider.Root
        defaultValue={[20, 80]}
        style={{ position: 'relative', display: 'flex', width: 200 }}
      >
        <Slider.Thumb aria-label="least" style={thumb} />
        <Slider.Thumb aria-label="most" style={thumb} />
      </Slider.Root>
    </Menu>,
  );
  expect(await walk('South', 'South')).toBe('most least');
});

it('closes a submenu, and a dialog that a menu item opened, and takes back only for that', async () => {
  const pause = vi.fn();
  function Game() {
    const [isOpen, setOpen] = useState(false);
    useChord('Pad.East', pause, { priority: -1 });
    return (
      <Menu>
        <button>First</button>
        <DropdownMenu.Root>
          <DropdownMenu.Trigger>More</DropdownMenu.Trigger>
          <DropdownMenu.Portal>
            <DropdownMenu.Content>
              <DropdownMenu.Sub>
                <DropdownMenu.SubTrigger>Saves</DropdownMenu.SubTrigger>
                <DropdownMenu.SubContent>
                  <DropdownMenu.Item onSelect={() => setOpen(true)}>Erase</DropdownMenu.Item>
                </DropdownMenu.SubContent>
              </DropdownMenu.Sub>
            </DropdownMenu.Content>
          </DropdownMenu.Portal>
        </DropdownMenu.Root>
        <Dialog.Root open={isOpen} onOpenChange={setOpen}>
          <Dialog.Portal>
            <Dialog.Content style={{ ...SHEET, ...STACK }} aria-describedby={undefined}>
              <Dialog.Title>Sure?</Dialog.Title>
              <button>No</button>
              <button>Yes</button>
            </Dialog.Content>
          </Dialog.Portal>
        </Dialog.Root>
      </Menu>
    );
  }
  const { tap, walk } = await play(<Game />);
  expect(await walk('Down', 'South', 'Right', 'Left', 'Right', 'South', 'Down')).toBe(
    'More Saves Erase Saves Erase No Yes',
  );
  await tap('East');
  await expectCurrent('More');
  expect(pause).not.toHaveBeenCalled();
  await tap('East');
  expect(pause).toHaveBeenCalledTimes(1);
});

it('works the browser’s own dialog and popover', async () => {
  const onBack = vi.fn();
  const { walk } = await play(
    <>
      <Menu onBack={onBack}>
        <button onClick={() => document.querySelector('dialog').showModal()}>Open</button>
        <button popoverTarget="tip">Tip</button>
      </Menu>
      <dialog>
        <button>One</button>
        <button>Two</button>
      </dialog>
      <div id="tip" popover="auto">
        <button>Thanks</button>
      </div>
    </>,
  );
  expect(await walk('South', 'Right', 'East', 'Down', 'South', 'Down', 'East')).toBe(
    'One Two Open Tip Tip Thanks Tip',
  );
  expect(onBack).not.toHaveBeenCalled();
});

it('works a portalled list that knows no keys and takes no focus', async () => {
  function Plain() {
    const [isOpen, setOpen] = useState(false);
    const list = (
      <div role="menu" style={STACK}>
        <button role="menuitem">One</button>
        <button role="menuitem">Two</button>
      </div>
    );
    return (
      <>
        <button aria-haspopup="menu" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Open
        </button>
        {isOpen && createPortal(list, document.body)}
      </>
    );
  }
  const { tap, walk } = await play(
    <Menu>
      <Plain />
      <button>After</button>
    </Menu>,
  );
  expect(await walk('South', 'Down', 'Down')).toBe('Open One Two');
  await tap('East');
  await expectCurrent('Open');
  expect(screen.queryByRole('menu')).toBeNull();
});
