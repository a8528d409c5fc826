import { EngineError } from './engine-error.js';

/** The result for a profile, recording, crash report or frame that cannot be used. The error's message names the cause. */
export interface Refusal {
  readonly ok: false;
  readonly error: EngineError;
}

/** Data from outside is unusable: a file, or a frame from the network. */
export class DataError extends EngineError {
  constructor(code: string, message: string) {
    super(message, { code });
  }
}

/** Runs a loader, and turns its `DataError` into a status. */
export function attempt<Loaded>(load: () => Loaded): ({ readonly ok: true } & Loaded) | Refusal {
  try {
    return { ok: true, ...load() };
  } catch (error) {
    if (error instanceof DataError) return { ok: false, error };
    throw error;
  }
}
