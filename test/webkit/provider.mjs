import { defineBrowserProvider } from '@vitest/browser';
import { attachInput } from './input.mjs';
import { startWebKit } from './webdriver.mjs';

/** A Vitest browser provider for the system's WebKitGTK, which Playwright cannot drive. */
export function webkit(driverPath) {
  let session;
  let page;

  async function openPage(_session, url) {
    if (new URL(url).hostname !== '127.0.0.1') {
      throw new Error(`WebKit opens only 127.0.0.1 here, not ${url}.`);
    }
    session ??= await startWebKit(driverPath);
    page ??= await attachInput(session);
    await session.send('/url', { url });
  }

  return defineBrowserProvider({
    name: 'webkitgtk',
    providerFactory: () => ({
      name: 'webkitgtk',
      supportsParallelism: false,
      openPage,
      getCommandsContext: () => ({ page }),
      close: () => session?.close(),
    }),
  });
}
