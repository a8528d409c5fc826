/** Makes the command that taps keys out of the one that moves a key. */
export const tapWith = (trustedKey) => async (context, codes) => {
  for (const code of codes) await trustedKey(context, 'down', code);
  for (const code of codes.toReversed()) await trustedKey(context, 'up', code);
};

const trustedKey = ({ page }, direction, code) => page.keyboard[direction](code);

/**
 * The Node half of `driver.ts`. It needs only a `page` with `keyboard` and `mouse`, which
 * Playwright and Puppeteer both have. Another engine's provider gives one, or its own commands.
 */
const commands = {
  trustedKey,
  trustedTap: tapWith(trustedKey),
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
    // The first page waits for Vite to bundle the dependencies.
    connectTimeout: 240_000,
    api: { host: '127.0.0.1', strictPort: false },
    screenshotFailures: false,
    commands: { ...commands, ...ownCommands },
  },
});
