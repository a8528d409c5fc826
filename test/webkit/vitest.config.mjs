import { defineConfig } from 'vitest/config';
import { findWebKitDriver } from '../../scripts/browsers.mjs';
import { sharedSettings } from '../../vite.shared.mjs';
import { browserSettings } from '../support/browser-settings.mjs';
import { webkit } from './provider.mjs';

const driver = findWebKitDriver();
if (!driver) {
  throw new Error(
    'WebKitWebDriver was not found. Install webkit2gtk-driver, or set WEBKIT_DRIVER_PATH.',
  );
}

export default defineConfig({
  plugins: [sharedSettings('webkit')],
  test: {
    include: ['test/browser/portable/**/*.test.{ts,tsx}'],
    setupFiles: ['test/webkit/setup.ts', 'test/support/setup-browser.ts'],
    ...browserSettings('webkit', webkit(driver), {
      trustedTap: ({ page }, codes) => page.keyboard.tap(codes),
    }),
  },
});
