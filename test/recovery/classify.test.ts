import fc from 'fast-check';
import {
  AssetError,
  AudioError,
  EngineError,
  GraphicsError,
  StorageError,
  WorkerError,
  devAssert,
  toEngineError,
} from 'react-game-input/core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { stub } from '../core/helpers.js';

const dom = (name, message = '') => new DOMException(message, name);

it.each([
  [new Error('WebGL context was lost'), GraphicsError, 'webgl-context-lost'],
  [new Event('webglcontextlost'), GraphicsError, 'webgl-context-lost'],
  [new Error('Error creating WebGL context.'), GraphicsError, 'graphics-unavailable'],
  [new Error('WebGL not supported'), GraphicsError, 'graphics-unavailable'],
  [new Error('This browser does not support WebGL.'), GraphicsError, 'graphics-unavailable'],
  [{ reason: 'unknown', message: 'Driver reset' }, GraphicsError, 'webgpu-device-lost'],
  [dom('AbortError', '[Device] is lost'), GraphicsError, 'webgpu-device-lost'],
  [
    new TypeError('Failed to fetch dynamically imported module: /a.js'),
    AssetError,
    'import-failed',
  ],
  [new TypeError('error loading dynamically imported module'), AssetError, 'import-failed'],
  [new TypeError('Importing a module script failed.'), AssetError, 'import-failed'],
  [new TypeError("'text/html' is not a valid JavaScript MIME type"), AssetError, 'import-failed'],
  [Object.assign(new Error('Chunk 4'), { name: 'ChunkLoadError' }), AssetError, 'import-failed'],
  [new TypeError('Failed to fetch'), AssetError, 'asset-failed'],
  [new TypeError('Load failed'), AssetError, 'asset-failed'],
  [new TypeError('NetworkError when attempting to fetch resource.'), AssetError, 'asset-failed'],
  [dom('QuotaExceededError'), StorageError, 'storage-full'],
  [dom('SecurityError', "Failed to read 'localStorage'"), StorageError, 'storage-blocked'],
  [dom('NotAllowedError', 'play() failed'), AudioError, 'audio-suspended'],
  [dom('NotAllowedError', 'Not allowed to display'), EngineError, 'permission-denied'],
  [new WebAssembly.RuntimeError('unreachable'), EngineError, 'wasm-trap'],
  [new WebAssembly.RuntimeError('Aborted(OOM)'), EngineError, 'out-of-memory'],
  [new RangeError('Array buffer allocation failed'), EngineError, 'out-of-memory'],
  ['out of memory', EngineError, 'out-of-memory'],
  [{ type: 'error', target: { terminate() {} } }, WorkerError, 'worker-crashed'],
  [new ReferenceError('webgl is not defined'), EngineError, 'unknown'],
  [new RangeError('Maximum call stack size exceeded'), EngineError, 'unknown'],
  [new Error('No room in the zoom'), EngineError, 'unknown'],
  ['Oops', EngineError, 'not-an-error'],
  [null, EngineError, 'not-an-error'],
  [undefined, EngineError, 'not-an-error'],
  [Symbol('oops'), EngineError, 'not-an-error'],
  [Object.create(null), EngineError, 'not-an-error'],
])('recognises the class and code of a real failure (%#)', (thrown, Kind, code) => {
  const error = toEngineError(thrown);
  expect([error.constructor, error.code]).toEqual([Kind, code]);
  expect(error.cause).toBe(thrown);
});

it('blames the connection for a failed download while the browser is offline', () => {
  stub(navigator, 'onLine', false);
  expect(toEngineError(new TypeError('Failed to fetch')).code).toBe('offline');
  expect(toEngineError(new TypeError('x is undefined')).code).toBe('unknown');
});

it('gives back an error of a game’s own class as it is', () => {
  const error = new (class LevelError extends EngineError {})('No exit', { code: 'level' });
  expect(toEngineError(error)).toBe(error);
});

it('wraps any value at all, even one that throws when it is read', () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const isWrapped = (thrown) => Object.is(toEngineError(thrown).cause, thrown);
  expect(isWrapped(proxy)).toBe(true);
  fc.assert(fc.property(fc.anything({ withNullPrototype: true }), isWrapped), { seed: 3 });
});

it('asserts in development, and not in production', async () => {
  expect(() => devAssert(true, 'Fine')).not.toThrow();
  expect(() => devAssert(0, 'No ship')).toThrow(
    expect.objectContaining({ code: 'assertion-failed', message: 'No ship' }),
  );
  vi.stubEnv('NODE_ENV', 'production');
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.resetModules();
  const production = await import('react-game-input/core');
  expect(() => production.devAssert(0, 'No ship')).not.toThrow();
});
