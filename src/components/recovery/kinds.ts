import {
  AssetError,
  AudioError,
  DeviceError,
  GraphicsError,
  StorageError,
  WorkerError,
  type EngineError,
} from '../../core/support/engine-error.js';
import { hasOwn } from '../../core/support/predicates.js';

export interface Kind {
  /** The code whose words serve the codes of this kind that have none. */
  readonly code: string;
  /** An SVG path in a box of 24. */
  readonly icon: string;
}

const WARNING = 'M12 4 2.5 20h19zM12 10v4.5M12 17.4v.1';
const CHIP = 'M6 6h12v12H6zM10 10h4v4h-4zM9 3v3M15 3v3M9 18v3M15 18v3M3 9h3M3 15h3M18 9h3M18 15h3';
const LOCK = 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3M12 15v1';
const NO_SIGNAL =
  'M3 9a13 13 0 0 1 18 0M6 12.5a9 9 0 0 1 12 0M9 16a4 4 0 0 1 6 0M12 19.5v.1M4 3l16 18';

const CLASSES: readonly (readonly [typeof EngineError, code: string, icon: string])[] = [
  [GraphicsError, 'graphics-failed', 'M3 4h18v12H3zM8 20h8M12 16v4M13 7l-3 3h4l-3 3'],
  [AssetError, 'asset-failed', 'M12 4v11M7 10l5 5 5-5M4 16v4h16v-4'],
  [AudioError, 'audio-failed', 'M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5'],
  [StorageError, 'storage-failed', 'M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-7h8v7'],
  [WorkerError, 'worker-crashed', CHIP],
  [
    DeviceError,
    'device-failed',
    'M7 6h10q3 0 4 4l1 6c0 3-3 3.5-4.5 1.5L16 15.5H8l-1.5 2C5 19.5 2 19 2 16l1-6q1-4 4-4zM8 9v3.5M6.2 10.8h3.6M15 12v.1M17 9.5v.1',
  ],
];

const ICONS: Readonly<Record<string, string>> = {
  offline: NO_SIGNAL,
  'permission-denied': LOCK,
  'wasm-trap': CHIP,
  'out-of-memory': CHIP,
};

export function kindOf(error: EngineError): Kind {
  const [, code = 'unknown', icon = WARNING] =
    CLASSES.find(([Class]) => error instanceof Class) ?? [];
  return { code, icon: hasOwn(ICONS, error.code) ? ICONS[error.code]! : icon };
}

/** Whether a simpler way to run the game could get round it. */
export const mayNeedLowerQuality = (error: EngineError): boolean =>
  error instanceof GraphicsError ||
  error instanceof WorkerError ||
  /^(out-of-memory|wasm-trap)$/.test(error.code);

/** Browsers and `lazy` both remember a failed import, and a leak outlives a remount. */
export const mayNeedReload = ({ code }: EngineError): boolean =>
  /^(import-failed|out-of-memory)$/.test(code);

/** The player loses nothing by going on, so the screen does not offer to throw their game away. */
export const isHarmless = ({ code }: EngineError): boolean =>
  /^(controller-disconnected|audio-suspended)$/.test(code);
