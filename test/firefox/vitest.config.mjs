import { defineConfig } from 'vitest/config';
import { findFirefox } from '../../scripts/browsers.mjs';
import { sharedSettings } from '../../vite.shared.mjs';
import { browserSettings, tapWith } from '../support/browser-settings.mjs';
import { tutorialFiles } from '../support/tutorial-files.mjs';
import { firefox } from './provider.mjs';

const executable = findFirefox();
if (!executable) throw new Error('Firefox was not found. Install it, or set FIREFOX_PATH.');

// In Firefox, Puppeteer takes the space bar only by its character, and its Enter is the number pad's.
const KEYS = { Space: ' ', Enter: '\uE006' };
const trustedKey = ({ page }, direction, code) => page.keyboard[direction](KEYS[code] ?? code);

export default defineConfig({
  plugins: [sharedSettings('firefox'), tutorialFiles],
  test: {
    include: ['test/firefox/**/*.test.{ts,tsx}', 'test/browser/portable/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/setup-browser.ts'],
    ...browserSettings('firefox', firefox(executable), {
      trustedKey,
      trustedTap: tapWith(trustedKey),
      trustedWheel: ({ page }, deltaX, deltaY) => page.mouse.wheel({ deltaX, deltaY }),
    }),
  },
});
