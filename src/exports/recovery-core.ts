export { devAssert } from '../core/errors/dev-assert.js';
export {
  AssetError,
  AudioError,
  GraphicsError,
  StorageError,
  WorkerError,
} from '../core/errors/engine-error.js';
export { toEngineError } from '../core/errors/to-engine-error.js';
