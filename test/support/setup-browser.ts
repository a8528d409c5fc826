import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach } from 'vitest';
import { releaseEverything } from './driver.js';

// Tests run in a frame, which gets no keys until it has focus.
beforeEach(() => window.focus());

afterEach(async () => {
  cleanup();
  await releaseEverything();
  window.scrollTo(0, 0);
});
