import type { Observers } from '../support/observers.js';
import type { Activations } from './actions/activations.js';
import type { Preferences } from './actions/preferences.js';
import type { ErrorReporter } from './errors/error-reporter.js';
import type { Router } from './routing/router.js';
import type { Routes } from './routing/routes.js';
import type { Units } from './signals/units.js';
import type { Scheduler } from './time/scheduler.js';
import type { Transaction } from './time/transaction.js';

/** The parts that carry input from controls to actions. They know nothing of the DOM. */
export interface Runtime {
  readonly errors: ErrorReporter;
  readonly transaction: Transaction;
  readonly scheduler: Scheduler;
  /** Fires when an error boundary's scope is interrupted or resumes. */
  readonly scopeChanges: Observers;
  readonly preferences: Preferences;
  readonly units: Units;
  readonly routes: Routes;
  readonly router: Router;
  readonly activations: Activations;
}
