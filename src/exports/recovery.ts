export * from './recovery-core.js';
export { useMenuNavigation } from '../react/menu/use-menu-navigation.js';
export { EngineErrorBoundary } from '../components/recovery/engine-error-boundary.js';
export { RecoveryScreen } from '../components/recovery/recovery-screen.js';
export type { RecoveryText } from '../components/recovery/text.js';
export type { RecoveryProps } from '../components/recovery/types.js';
export { useEngineError } from '../react/errors/use-engine-error.js';
export {
  useWatchAudio,
  useWatchCanvas,
  useWatchGpuDevice,
  useWatchWorker,
} from '../react/errors/watchers.js';
