import { once } from '../../support/cleanups.js';
import type { Transaction } from './transaction.js';

/** Makes a change in a transaction, and returns a function that undoes it once. */
export function runUndoable(transaction: Transaction, apply: () => () => void): () => void {
  let undo: (() => void) | undefined;
  let isUndone = false;
  transaction.run(() => (undo = isUndone ? undefined : apply()));
  return once(() => {
    isUndone = true;
    if (transaction.callbackDepth) transaction.defer(() => undo?.());
    else transaction.run(undo);
  });
}
