import {
  AssetError,
  AudioError,
  EngineError,
  GraphicsError,
  StorageError,
  WorkerError,
} from './engine-error.js';

/** A file that came, or was refused, so the connection is not to blame. */
const UNUSABLE_FILE =
  /responded with \d|status code (is not ok|[45]\d\d)|(response|unsupported) MIME|CompileError|not be decoded|'broken' state|tainted|cross-origin data/i;

/**
 * Browsers and engines give most failures no type of their own, so these match "name: message",
 * first to last. Each needs a phrase, not a word, or `webgl is not defined` would match.
 */
const KINDS: readonly (readonly [RegExp, typeof EngineError, string])[] = [
  // These come first, since they quote an address, or arrive as a trap or a SecurityError.
  [UNUSABLE_FILE, AssetError, 'asset-failed'],
  [/out of memory|\bOOM\b|allocation failed|not allocate mem/i, EngineError, 'out-of-memory'],
  [/^RuntimeError(?!.*fetch)/, EngineError, 'wasm-trap'],
  [/context[ _](is |was )?lost/i, GraphicsError, 'webgl-context-lost'],
  [/device\]? (is |was )?lost/i, GraphicsError, 'webgpu-device-lost'],
  [
    /creat.* webgl|(not support|initialize) web(gl|gpu)|web(gl|gpu)2? (is )?(not |un)(supp|avail)|(no available|a suitable) renderer/i,
    GraphicsError,
    'graphics-unavailable',
  ],
  [/^QuotaExceeded/, StorageError, 'storage-full'],
  [/^Security.*(storage|database|operation is insecure)/i, StorageError, 'storage-blocked'],
  [/^NotAllowed.*\bplay\b|AudioContext was not allowed/, AudioError, 'audio-suspended'],
  [/^(NotAllowed|Security)Error/, EngineError, 'permission-denied'],
  [
    /imported module|module script|^ChunkLoad|preload CSS|Script MIME/i,
    AssetError,
    'import-failed',
  ],
  [
    /(failed to|could not) (fetch|load)|(load|fetch) failed|wasm failed|network ?(error|connection)|in (input|body) stream|^EncodingError/i,
    AssetError,
    'asset-failed',
  ],
];

interface Thrown {
  readonly name?: unknown;
  readonly message?: unknown;
  readonly reason?: unknown;
  readonly type?: unknown;
  readonly error?: unknown;
  readonly target?: { readonly src?: string; readonly terminate?: unknown } | null;
}

function recognise(cause: unknown): EngineError {
  const { name, message, reason, type, target, error } = Object(cause) as Thrown;
  const isError = typeof message === 'string';
  const text = isError ? message : typeof cause === 'object' ? '' : String(cause as string);
  const make = (Kind: typeof EngineError, code: string) => {
    const isOffline =
      Kind === AssetError &&
      globalThis.navigator?.onLine === false &&
      !UNUSABLE_FILE.test(`${name as string}: ${text}`);
    return new Kind(text || target?.src || code, { code: isOffline ? 'offline' : code, cause });
  };
  // Loaders and workers reject with events, and `device.lost` gives a plain record.
  if (target?.terminate) return make(WorkerError, 'worker-crashed');
  if (type === 'error' && target?.src) return make(AssetError, 'asset-failed');
  if (type === 'error' && error) return toEngineError(error);
  if (type === 'webglcontextlost') return make(GraphicsError, 'webgl-context-lost');
  if (isError && !name && (reason === 'unknown' || reason === 'destroyed'))
    return make(GraphicsError, 'webgpu-device-lost');
  for (const [pattern, Kind, code] of KINDS)
    if (pattern.test(`${name as string}: ${text}`)) return make(Kind, code);
  return make(EngineError, isError ? 'unknown' : 'not-an-error');
}

/**
 * Turns anything that was thrown into an `EngineError` of the class and code that fit, and keeps
 * it as the `cause`. An `EngineError` comes back as it is. It never throws.
 */
export function toEngineError(thrown: unknown): EngineError {
  try {
    return thrown instanceof EngineError ? thrown : recognise(thrown);
  } catch {
    // A getter or a revoked proxy threw.
    return new EngineError('not-an-error', { code: 'not-an-error', cause: thrown });
  }
}
