export { connectWorker } from './connect-worker.js';
export { receiveInput, type WorkerInput } from './receive-input.js';
