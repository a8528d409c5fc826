// The panel as a production build has it, with its wizard, diagram and editor in a later download.
import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, it, vi } from 'vitest';

let download;

/** Loads the package afresh, so that nothing has been fetched yet. */
async function open() {
  vi.resetModules();
  const { laterParts } = await vi.importActual('../../src/components/remap/later-parts-split.js');
  download = { requests: [], fetch: laterParts };
  vi.doMock('#later-parts', () => ({
    laterParts: () => new Promise((resolve, reject) => download.requests.push({ resolve, reject })),
  }));
  const { InputProvider, RemapPanel, TouchButton, button, defineActionMap } =
    await import('../../src/index.js');
  const map = defineActionMap('hero', { jump: button(['Space', 'Pad.South']) });
  render(
    <StrictMode>
      <InputProvider storageKey={null}>
        <RemapPanel maps={[map]} touchControls={<TouchButton map={map} action="jump" />} />
      </InputProvider>
    </StrictMode>,
  );
}

async function arrive() {
  vi.doUnmock('#later-parts');
  const parts = await download.fetch();
  await act(async () => download.requests.splice(0).forEach(({ resolve }) => resolve(parts)));
}
const fail = () =>
  act(async () =>
    download.requests.splice(0).forEach(({ reject }) => reject(new TypeError('Failed to fetch'))),
  );
const click = (name, role = 'button') => fireEvent.click(screen.getByRole(role, { name }));

it('fetches its later parts as it mounts, and then shows them at once', async () => {
  await open();
  await arrive();
  click('Gamepad', 'tab');
  expect(screen.getByRole('figure')).toBeVisible();
});

it('puts a diagram that comes late below the actions, which keep the focus', async () => {
  await open();
  click('Gamepad', 'tab');
  const slot = screen.getByRole('button', { name: /^Jump, Primary/ });
  act(() => slot.focus());
  await arrive();
  expect(slot).toAppearBefore(screen.getByRole('figure'));
  expect(slot).toHaveFocus();
});

it('says that the diagram did not load, and tries again', async () => {
  await open();
  click('Gamepad', 'tab');
  await fail();
  expect(screen.getByRole('tabpanel')).toHaveTextContent(/Jump.*did not load/);
  click('Try again');
  await arrive();
  expect(screen.getByRole('figure')).toBeVisible();
  expect(screen.queryByText(/did not load/)).toBeNull();
  expect(screen.getByRole('tab', { name: 'Gamepad' })).toHaveFocus();
});

it('opens the editor after a failed load, and gives the focus back', async () => {
  await open();
  await fail();
  click('Touch', 'tab');
  click('Edit layout');
  expect(screen.getByRole('alertdialog', { name: 'Loading…' })).toBeVisible();
  await fail();
  expect(screen.getByRole('button', { name: 'Try again' })).toHaveFocus();
  click('Try again');
  await arrive();
  expect(screen.getByRole('dialog', { name: 'Touch layout' })).toBeVisible();
  click('Done');
  expect(screen.getByRole('button', { name: 'Edit layout' })).toHaveFocus();
});

it('opens nothing once the player has canceled the wait', async () => {
  await open();
  click('Touch', 'tab');
  click('Edit layout');
  click('Cancel');
  await arrive();
  expect(document.querySelector('[role$=dialog],dialog')).toBeNull();
});
