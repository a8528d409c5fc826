import { button, defineActionMap } from 'react-game-input';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Modifier, rawKey } from '../../support/cdp.js';
import { renderScene } from '../../support/scene.js';

const game = defineActionMap('layouts', {
  forward: button('KeyW'),
  undo: button('Char.z'),
  previous: button('BracketLeft'),
  copy: button('Control+KeyC'),
  build: button('Meta+KeyB'),
});

async function tap(key) {
  await rawKey.down(key);
  await rawKey.up(key);
}

function pretendPlatform(platform: string, userAgent: string) {
  vi.spyOn(navigator, 'platform', 'get').mockReturnValue(platform);
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(userAgent);
  onTestFinished(() => void vi.restoreAllMocks());
}

test('AZERTY: the key that types z fires KeyW by position and Char.z by character', async () => {
  const { input } = renderScene(game);
  await tap({ code: 'KeyW', key: 'z', text: 'z' });
  expect(input.read()).toMatchObject({ forward: { presses: 1 }, undo: { presses: 1 } });
});

test('AZERTY: the key that types w fires neither', async () => {
  const { log } = renderScene(game);
  await tap({ code: 'KeyZ', key: 'w', text: 'w' });
  expect(log).toEqual([]);
});

test('a key that goes down as "w" and up as "W" is released', async () => {
  const { log } = renderScene(game);
  await rawKey.down({ code: 'KeyW', key: 'w', text: 'w' });
  await rawKey.up({ code: 'KeyW', key: 'W' });
  expect(log).toEqual(['press forward', 'release forward']);
});

test('a character is released although Caps Lock changed it while it was down', async () => {
  const { log } = renderScene(game);
  await rawKey.down({ code: 'KeyY', key: 'z', text: 'z' });
  await rawKey.up({ code: 'KeyY', key: 'Z' });
  expect(log).toEqual(['press undo', 'release undo']);
});

test('a dead key is bound by position like any other', async () => {
  const { log } = renderScene(game);
  await tap({ code: 'BracketLeft', key: 'Dead' });
  expect(log).toEqual(['press previous', 'release previous']);
});

test('Windows: AltGr, which comes with a false Control, fires no Control chord', async () => {
  pretendPlatform('Win32', 'Mozilla/5.0 (Windows NT 10.0; Win64; x64)');
  const { log } = renderScene(game);
  const modifiers = Modifier.Control | Modifier.Alt;
  // Windows sends the pair together, so they get one time here however slow the machine is.
  const timestamp = Date.now() / 1000;
  await rawKey.down({
    code: 'ControlLeft',
    key: 'Control',
    modifiers: Modifier.Control,
    timestamp,
  });
  await rawKey.down({ code: 'AltRight', key: 'AltGraph', modifiers, timestamp });
  await tap({ code: 'KeyC', key: 'ć', modifiers });
  await rawKey.up({ code: 'ControlLeft', key: 'Control', modifiers: Modifier.Alt });
  await rawKey.up({ code: 'AltRight', key: 'AltGraph' });
  expect(log).toEqual([]);
});

test('macOS: a key that gets no key-up under Meta ends with Meta, and fires again', async () => {
  pretendPlatform('MacIntel', 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)');
  const { input } = renderScene(game);
  for (let i = 0; i < 2; i++) {
    await rawKey.down({ code: 'MetaLeft', key: 'Meta', modifiers: Modifier.Meta });
    await rawKey.down({ code: 'KeyB', key: 'b', modifiers: Modifier.Meta });
    await rawKey.up({ code: 'MetaLeft', key: 'Meta' });
    expect(input.read().build).toMatchObject({ presses: 1, held: false });
  }
});

test('the flags of a later event correct a modifier whose key-up was lost', async () => {
  const { log } = renderScene(game);
  await rawKey.down({ code: 'ControlLeft', key: 'Control', modifiers: Modifier.Control });
  await tap({ code: 'KeyC', key: 'c' });
  expect(log).toEqual([]);
});
