import fc from 'fast-check';
import { button, createInputManager, createRemapper, defineActionMap } from 'react-game-input/core';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { activate, createRig, stub } from '../core/helpers.js';
import version1 from '../fixtures/profile-v1.json?raw';
import { KEY, flight, memoryStorage, remapping, slot } from './helpers.js';

beforeEach(() => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  return () => (warn.mockRestore(), localStorage.clear());
});

const edited = (change) => {
  const data = JSON.parse(version1);
  change(data, data.players[0]);
  return JSON.stringify(data);
};

describe('a version 1 profile', () => {
  it('applies whole from the first input, with no remapper', () => {
    const rig = createRig({ storage: memoryStorage(version1) });
    const { read } = activate(rig, flight);
    for (const control of ['Space', 'Mouse.Left', 'Shift+KeyF', 'KeyB']) rig.tap(control);
    rig.press('KeyJ');
    rig.press('KeyR');
    rig.move('Mouse.Move', 1, 1);
    rig.advance(400);
    expect(read()).toMatchObject({
      fire: { presses: 1 },
      bomb: { held: true },
      move: { x: -1 },
      look: { x: 2, y: -2 },
      reload: { progress: 1 },
    });
    // Its timing of 2 leaves that lone hold as it is, and doubles the time for a tap.
    const { log } = activate(rig, { quick: button('KeyZ', { tap: 100 }) });
    rig.press('KeyZ');
    rig.advance(190);
    rig.release('KeyZ');
    expect(log).toEqual(['press quick', 'release quick']);
  });

  it('is exported as it was loaded, entries of maps that are not loaded included', () => {
    const { exportProfile, getState } = remapping({ storage: memoryStorage(version1) });
    expect(JSON.parse(exportProfile())).toEqual(JSON.parse(version1));
    expect(getState()).toMatchObject({
      settings: { rumble: 0.5, padFamily: 'nintendo' },
      notices: [],
    });
  });
});

describe('saving', () => {
  it('holds only differences, with unbound explicit', () => {
    const { bind, clear, storage } = remapping();
    bind(slot('bomb'), 'KeyX');
    bind(slot('bomb'), 'KeyB');
    clear(slot('fire', 'keyboard', 1));
    expect(JSON.parse(storage.items.get(KEY)).players).toEqual([
      {
        bindings: [{ ...slot('fire', 'keyboard', 1), replaces: 'Mouse.Left', binding: null }],
        settings: [],
      },
    ]);
  });

  it('uses localStorage, and follows other tabs and managers', () => {
    const [first, second] = [createRig({ storageKey: 'game' }), createRig({ storageKey: 'game' })];
    const { log } = activate(second, flight);
    createRemapper(first.manager, { maps: [flight] }).bind(slot('bomb'), 'KeyX');
    window.dispatchEvent(new StorageEvent('storage', { key: 'game' }));
    second.tap('KeyX');
    localStorage.clear();
    window.dispatchEvent(new StorageEvent('storage', { key: null }));
    second.tap('KeyX');
    expect(log).toEqual(['press bomb', 'release bomb']);
  });

  it.each([
    [
      'whose target is not there yet',
      (storage) => createRig({ storage, target: { current: null } }).manager,
    ],
    ['that was never started', (storage) => createInputManager({ storage })],
  ])('adds to the saved profile from a manager %s', (_, managerWith) => {
    const storage = memoryStorage(version1);
    createRemapper(managerWith(storage), { maps: [flight] }).bind(slot('bomb'), 'KeyX');
    expect(storage.items.get(KEY)).toMatch(/Shift\+KeyF.*KeyX/);
  });

  it("undoes nothing past another tab's change", () => {
    const { storage, bind, undo, getState } = remapping();
    bind(slot('bomb'), 'KeyX');
    storage.setItem(KEY, version1);
    window.dispatchEvent(new StorageEvent('storage', { key: KEY }));
    undo();
    expect([getState().canUndo, storage.items.get(KEY)]).toEqual([false, version1]);
  });

  it('waits for an asynchronous storage, and writes in order', async () => {
    const inner = memoryStorage(version1);
    const delays = [20, 0];
    const storage = {
      getItem: async (key) => inner.getItem(key),
      setItem: (key, value) =>
        new Promise((done) => setTimeout(() => done(inner.setItem(key, value)), delays.shift())),
    };
    const { bind } = remapping({ storage });
    bind(slot('bomb'), 'KeyX');
    bind(slot('bomb'), 'KeyY');
    await vi.waitFor(() => expect(inner.items.get(KEY)).toMatch(/Shift\+KeyF.*KeyY/));
  });

  it.each([
    ['QuotaExceededError', 'storage-full'],
    ['SecurityError', 'storage-blocked'],
  ])('keeps the bindings working after a %s, and says so', (name, type) => {
    const setItem = () => {
      throw new DOMException('No', name);
    };
    const { rig, bind, getState, log } = remapping({ storage: { ...memoryStorage(), setItem } });
    bind(slot('bomb'), 'KeyX');
    rig.press('KeyX');
    expect([log, getState().notices]).toEqual([['press bomb'], [{ type }]]);
  });

  it('survives a localStorage that cannot be read', () => {
    stub(Storage.prototype, 'getItem', () => {
      throw new DOMException('No', 'SecurityError');
    });
    const { getState } = createRemapper(createRig({ storageKey: 'game' }).manager, {
      maps: [flight],
    });
    expect(getState().notices).toEqual([{ type: 'storage-blocked' }]);
  });

  it.each([
    ['corrupt', '{"format":'],
    ['newer-version', edited((data) => (data.version = 2))],
  ])('never overwrites %s stored text, and still saves', (code, text) => {
    const storage = memoryStorage(text);
    remapping({ storage }).bind(slot('bomb'), 'KeyX');
    const { bindingsOf, getState } = remapping({ storage });
    expect([storage.items.get(KEY), bindingsOf('bomb')[0]]).toEqual([text, 'KeyX']);
    expect(getState().notices).toMatchObject([{ type: 'stored-profile', problem: { code } }]);
  });
});

describe("a game's update", () => {
  function update(actions) {
    const before = remapping({
      maps: [defineActionMap('game', { fire: button(['Space', 'Mouse.Left']) })],
    });
    before.bind(slot('fire', 'keyboard', 0, 'game'), 'KeyF');
    return remapping({ maps: [defineActionMap('game', actions)], storage: before.storage });
  }

  it.each([
    ['reorders the defaults', ['Mouse.Left', 'Space'], ['Mouse.Left', 'KeyF']],
    ['removes the replaced default', ['Mouse.Left'], ['KeyF', 'Mouse.Left']],
    ['adds a default', ['Enter', 'Space', 'Mouse.Left'], ['Enter', 'KeyF', 'Mouse.Left']],
  ])("keeps the player's choice when it %s", (_, defaults, bindings) => {
    expect(update({ fire: button(defaults) }).bindingsOf('fire')).toEqual(bindings);
  });

  it('carries a renamed action over, and gives a new one its defaults', () => {
    const { bindingsOf, reset } = update({
      shoot: button('Space', { renamedFrom: 'fire' }),
      dodge: button('KeyV'),
    });
    expect([bindingsOf('shoot')[0], bindingsOf('dodge')[0]]).toEqual(['KeyF', 'KeyV']);
    reset({ map: 'game', action: 'shoot' });
    expect(bindingsOf('shoot')[0]).toBe('Space');
  });

  it("lets a renamed action's old setting be switched off", () => {
    const map = defineActionMap('flight', { drop: button('KeyB', { renamedFrom: 'bomb' }) });
    const { actionOf, setActionSettings } = remapping({
      maps: [map],
      storage: memoryStorage(version1),
    });
    expect(actionOf('drop').settings.keyboard.toggle).toBe(true);
    setActionSettings(slot('drop'), { toggle: false });
    expect(actionOf('drop').settings.keyboard.toggle).toBe(false);
  });

  it("reports a new default that collides with the player's choice", () => {
    const { getState, actionOf } = update({ fire: button('Space'), flash: button('KeyF') });
    expect(getState().notices).toMatchObject([
      { type: 'collision', chosen: { action: 'fire' }, other: { action: 'flash' } },
    ]);
    expect(actionOf('flash').slots.keyboard[0].conflict).toBe(true);
  });
});

describe('an imported file', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  it.each([
    ['a byte order mark', Buffer.from(`\uFEFF${version1}`)],
    ['a byte order mark in text', `\uFEFF${version1}`],
    ['CRLF', version1.replaceAll('\n', '\r\n')],
    ['another key order', JSON.stringify(JSON.parse(version1), reversed)],
    [
      'other letter case',
      version1
        .replace('Shift+KeyF', 'SHIFT + keyf')
        .replace('"Space"', '"space"')
        .replace('Pad.South', 'pad.south'),
    ],
  ])('with %s loads like a clean one', (_, file) => {
    const [clean, other] = [remapping(), remapping()];
    clean.importProfile(version1);
    expect(other.importProfile(file)).toEqual({ ok: true, problems: [] });
    expect(other.bindingsOf('fire')).toEqual(['Shift+KeyF', null]);
    expect(other.getState().groups).toEqual(clean.getState().groups);
  });

  it.each([
    ['corrupt', 'the whole file', '{\n  "format": oops\n}'],
    ['corrupt', 'the whole file', ''],
    ['corrupt', 'players', edited((data) => (data.players = {}))],
    [
      'corrupt',
      'players',
      edited((_, player) => (player.deep = JSON.parse('['.repeat(99) + ']'.repeat(99)))),
    ],
    ['corrupt', 'players', edited((data) => (data.players = ['garbage']))],
    ['foreign', 'format', '{"name":"a package"}'],
    ['newer-version', 'version', edited((data) => (data.version = 2))],
    ['too-large', 'the whole file', version1 + ' '.repeat(1_000_000)],
  ])('changes nothing when it is %s, and names %s', (code, place, file) => {
    const { bind, importProfile, exportProfile } = remapping();
    bind(slot('bomb'), 'KeyX');
    const before = exportProfile();
    expect(importProfile(file)).toEqual({
      ok: false,
      error: expect.objectContaining({ code: code === 'foreign' ? 'wrong-format' : code }),
      problems: [{ code, place, message: expect.stringContaining(place) }],
    });
    expect(exportProfile()).toBe(before);
  });

  it.each([
    ['UTF-16', utf16(`\uFEFF${version1}`)],
    ['big-endian UTF-16 with no mark', utf16(version1).swap16()],
    ['Windows-1252', Buffer.from(version1.replace('"fire"', '"épée"'), 'latin1')],
    ['a Markdown code block', `\`\`\`json\n${version1}\`\`\`\n`],
  ])('in %s is refused, with the form that it must have', (_, file) => {
    const { error } = remapping().importProfile(file);
    expect(error.message).toContain('must be the exported JSON, as UTF-8');
  });

  it('loses only its bad entries', () => {
    const { importProfile, bindingsOf, getState } = remapping();
    const { problems } = importProfile(
      edited(
        (_, { bindings, settings }) => ((bindings[0].binding = 'Spcae'), (settings[0].value = 9)),
      ),
    );
    expect(problems).toMatchObject([
      {
        place: 'players[0].bindings[0]',
        message: expect.stringContaining('Did you mean "Space"?'),
      },
      { place: 'players[0].settings[0]' },
    ]);
    expect([bindingsOf('fire'), getState().settings]).toEqual([
      ['Space', null],
      {
        rumble: 1,
        timeScale: 2,
        padFamily: 'nintendo',
        swapConfirm: false,
        leftStickDeadZone: 0,
        rightStickDeadZone: 0,
        debounce: 0,
        pressPoint: 0.5,
        menuRepeat: 400,
        scanning: 'off',
        scanInterval: 1500,
      },
    ]);
  });

  it('cannot unbind a required action, or touch a prototype', () => {
    const { importProfile, bindingsOf } = remapping();
    const entries = [
      { ...slot('pause'), replaces: 'KeyP', binding: null },
      { ...slot('__proto__', '__proto__', 0, '__proto__'), binding: 'KeyA' },
    ];
    importProfile(
      edited((_, player) => player.bindings.push(...entries)).replace(
        '"settings"',
        '"__proto__":{"polluted":1},"settings"',
      ),
    );
    expect([bindingsOf('pause')[0], {}.polluted]).toEqual(['KeyP', undefined]);
  });
});

describe('for any profile', () => {
  const target = fc
    .record({ action: fc.constantFrom('fire', 'bomb', 'pause', 'reload'), index: fc.nat(1) })
    .map(({ action, index }) => slot(action, 'keyboard', index));
  const step = fc.tuple(
    fc.constantFrom('bind', 'bind', 'bind', 'clear', 'reset', 'undo'),
    target,
    fc.constantFrom('KeyW', 'KeyP', 'KeyB', 'Space', 'Shift+KeyX', 'KeyQ'),
    fc.nat(3),
  );

  it('what was saved loads the same, and a required action stays bound', () => {
    fc.assert(
      fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
        const game = remapping();
        for (const [command, where, key, choice] of steps) {
          game[command](where, key);
          const choices = game.getState().conflict?.choices;
          if (choices) game.resolveConflict(choices[choice % choices.length]);
          expect(game.bindingsOf('pause').some(Boolean)).toBe(true);
        }
        const [reloaded, imported] = [remapping({ storage: game.storage }), remapping()];
        imported.importProfile(game.exportProfile());
        expect([reloaded.getState().groups, imported.getState().groups]).toEqual([
          game.getState().groups,
          game.getState().groups,
        ]);
      }),
      { seed: 5, numRuns: 60 },
    );
  });

  it('mangled text never throws, stored or imported, and values stay finite', () => {
    const cut = fc
      .tuple(fc.nat(version1.length), fc.nat(8), fc.string({ maxLength: 3 }))
      .map(([at, length, text]) => version1.slice(0, at) + text + version1.slice(at + length));
    const retyped = fc
      .tuple(fc.nat(90), fc.jsonValue({ maxDepth: 2 }))
      .map(([at, junk]) =>
        JSON.stringify(JSON.parse(version1), (_, value) => (at-- === 0 ? junk : value)),
      );
    fc.assert(
      fc.property(fc.oneof(cut, retyped, retyped), (text) => {
        const { rig, importProfile, read, getState } = remapping({ storage: memoryStorage(text) });
        expect(getState().groups[0].actions).toHaveLength(8);
        const { ok, problems } = importProfile(text);
        rig.move('Mouse.Move', 1, 1);
        expect([ok || problems.length === 1, Number.isFinite(read().look.y)]).toEqual([true, true]);
        rig.dispose();
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});
