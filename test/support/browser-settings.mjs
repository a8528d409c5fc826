/**
 * The Node half of `driver.ts`. It needs only a `page` with `keyboard` and `mouse`, which
 * Playwright and Puppeteer both have. Another engine's provider gives one, or its own commands.
 */
const commands = {
  trustedKey: ({ page }, direction, code) => page.keyboard[direction](code),
  trustedMove: ({ page }, x, y) => page.mouse.move(x, y),
  trustedButton: ({ page }, direction, button) => page.mouse[direction]({ button }),
  trustedWheel: ({ page }, deltaX, deltaY) => page.mouse.wheel(deltaX, deltaY),
};

/** Vitest's `test` settings for a project that runs in a real browser. */
export const browserSettings = (browser, provider, ownCommands) => ({
  // Focus, pointer lock and gamepads belong to one page at a time.
  fileParallelism: false,
  testTimeout: 60_000,
  expect: { poll: { timeout: 10_000, interval: 20 } },
  browser: {
    enabled: true,
    headless: true,
    provider,
    instances: [{ browser }],
    viewport: { width: 1024, height: 720 },
    api: { host: '127.0.0.1', strictPort: false },
    screenshotFailures: false,
    commands: { ...commands, ...ownCommands },
  },
});
