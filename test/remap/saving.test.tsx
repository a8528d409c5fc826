import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { InputProvider, RemapPanel, useRemap } from 'react-game-input';
import { createInputManager, createRemapper } from 'react-game-input/core';
import { describe, expect, it, vi } from 'vitest';
import { stub } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';
import {
  KEY,
  fileOf,
  flight,
  memoryStorage,
  remapping,
  savedIn,
  settle,
  slot,
  slowStorage,
} from './helpers.js';

const SAVED = fileOf({
  bindings: [{ ...slot('fire'), replaces: 'Space', binding: 'KeyF' }],
  settings: [],
});
const keysIn = (storage) => savedIn(storage).bindings.map(({ binding }) => binding);

describe('two tabs over one storage', () => {
  it("keep each other's changes, though neither hears of them", () => {
    const storage = memoryStorage();
    const [a, b] = [remapping({ storage }), remapping({ storage })];
    a.bind(slot('bomb'), 'KeyX');
    a.bind(slot('fire'), 'KeyF');
    b.setSettings({ rumble: 0.5 });
    expect([keysIn(storage), savedIn(storage).settings, b.bindingsOf('bomb')[0]]).toEqual([
      ['KeyX', 'KeyF'],
      [{ name: 'rumble', value: 0.5 }],
      'KeyX',
    ]);
  });

  it('do not settle a conflict with a slot that the other has changed since', () => {
    const storage = memoryStorage();
    const [a, b] = [remapping({ storage }), remapping({ storage })];
    a.bind(slot('bomb'), 'Space');
    b.bind(slot('fire'), 'KeyF');
    a.resolveConflict('replace');
    expect(keysIn(storage).sort()).toEqual(['KeyF', 'Space']);
  });

  it('save without a lock where every lock is refused', async () => {
    stub(navigator, 'locks', {
      request: () => Promise.reject(new DOMException('No', 'SecurityError')),
    });
    const storage = slowStorage();
    remapping({ storage }).bind(slot('bomb'), 'KeyX');
    await storage.answerAll();
    expect(keysIn(storage)).toEqual(['KeyX']);
  });
});

describe('a slow storage', () => {
  it('keeps an edit when the manager restarts during the write', async () => {
    const storage = slowStorage(SAVED);
    const manager = createInputManager({ storage });
    const { bind, exportProfile } = createRemapper(manager, { maps: [flight] });
    const stop = manager.start();
    await storage.answerAll();
    bind(slot('bomb'), 'KeyX');
    await storage.answerUntil('write');
    stop();
    const stopAgain = manager.start();
    await storage.answerAll();
    stopAgain();
    expect(keysIn(storage)).toEqual(['KeyF', 'KeyX']);
    expect(exportProfile()).toMatch(/KeyF.*KeyX/s);
  });

  it('exports the real profile, or says that it is not there yet', async () => {
    const storage = slowStorage(SAVED);
    const { exportProfile, getState } = remapping({ storage });
    expect(getState().loading).toBe(true);
    expect(exportProfile).toThrow(expect.objectContaining({ code: 'profile-loading' }));
    await storage.answerAll();
    expect([getState().loading, JSON.parse(exportProfile())]).toEqual([false, JSON.parse(SAVED)]);
  });

  it('that stays silent lets an edit work, says so, and saves it on a late answer', async () => {
    const storage = slowStorage(SAVED);
    const { rig, bind, log, getState } = remapping({ storage });
    bind(slot('bomb'), 'KeyX');
    rig.press('KeyX');
    rig.advance(5100);
    await settle();
    expect(log).toEqual(['press bomb']);
    expect(getState()).toMatchObject({
      loading: true,
      unsaved: true,
      notices: [{ type: 'storage-blocked' }],
    });
    await storage.answerAll();
    expect(getState()).toMatchObject({ loading: false, unsaved: false, notices: [] });
    expect(keysIn(storage)).toEqual(['KeyF', 'KeyX']);
  });

  it("lets others save when one manager's read never answers", async () => {
    const storage = slowStorage();
    const [a, b] = [remapping({ storage }), remapping({ storage })];
    await storage.answerAll();
    a.bind(slot('bomb'), 'KeyX');
    await settle();
    storage.calls.shift();
    b.bind(slot('fire'), 'KeyF');
    a.rig.advance(5100);
    await storage.answerAll();
    expect(keysIn(storage)).toEqual(['KeyF']);
  });

  it('is reported when a write does not answer', async () => {
    const storage = slowStorage();
    const { rig, bind, getState } = remapping({ storage });
    bind(slot('bomb'), 'KeyX');
    await storage.answerUntil('write');
    rig.advance(5100);
    expect(getState()).toMatchObject({ loading: false, notices: [{ type: 'storage-blocked' }] });
  });

  it('shows in the panel, which exports nothing until it has answered', async () => {
    const storage = slowStorage(SAVED);
    renderGame(<RemapPanel maps={[flight]} />, { storage });
    await userEvent.click(screen.getByRole('tab', { name: 'Settings' }));
    expect(screen.getByRole('alert')).toHaveTextContent('have not loaded yet');
    expect(screen.getByRole('button', { name: 'Export' })).toHaveAttribute('aria-disabled', 'true');
    await act(storage.answerAll);
    expect(screen.getByRole('alert')).toBeEmptyDOMElement();
    expect(screen.getByRole('button', { name: 'Export' })).not.toHaveAttribute(
      'aria-disabled',
      'true',
    );
  });
});

it('never saves more than it could load again', () => {
  const storage = memoryStorage(
    fileOf({ bindings: [], settings: [{ name: 'later', value: 'x'.repeat(999_850) }] }),
  );
  const before = storage.items.get(KEY);
  const { bind, getState } = remapping({ storage });
  bind(slot('bomb'), 'KeyX');
  expect([storage.items.get(KEY) === before, getState().notices]).toEqual([
    true,
    [{ type: 'storage-full' }],
  ]);
});

describe("a provider's storage", () => {
  function provide(first) {
    const seen = [];
    function Probe() {
      seen.push(useRemap({ maps: [flight] }));
      return null;
    }
    const tree = (props) => (
      <StrictMode>
        <InputProvider {...props}>
          <Probe />
        </InputProvider>
      </StrictMode>
    );
    const { rerender } = render(tree(first));
    return {
      update: (props) => rerender(tree(props)),
      bind: (action, key) => act(() => void seen.at(-1).bind(slot(action), key)),
      exported: () => seen.at(-1).exportProfile(),
    };
  }

  it('is always the latest, and gets none of the earlier profile', () => {
    const [guest, account] = [memoryStorage(), memoryStorage(SAVED)];
    const { update, bind } = provide({ storage: guest });
    bind('bomb', 'KeyX');
    update({ storage: account });
    bind('reload', 'KeyY');
    expect([keysIn(guest), keysIn(account)]).toEqual([['KeyX'], ['KeyF', 'KeyY']]);
  });

  it('is read when it is first given', () => {
    const { update, exported } = provide({});
    update({ storage: memoryStorage(SAVED) });
    expect(exported()).toContain('KeyF');
  });

  it('is not read again for an inline object', () => {
    const getItem = vi.fn();
    const { update } = provide({ storage: { getItem, setItem() {} } });
    getItem.mockClear();
    update({ storage: { getItem, setItem() {} } });
    expect(getItem).not.toHaveBeenCalled();
  });

  it('is read under a new key, while the old one still gets its edits', async () => {
    const [guest, account] = [slowStorage(), memoryStorage()];
    account.items.set('account', SAVED);
    const { update, bind, exported } = provide({ storage: guest });
    bind('bomb', 'KeyX');
    update({ storage: account, storageKey: 'account' });
    await act(guest.answerAll);
    expect([keysIn(guest), JSON.parse(exported())]).toEqual([['KeyX'], JSON.parse(SAVED)]);
  });
});
