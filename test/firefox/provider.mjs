import { defineBrowserProvider } from '@vitest/browser';
import puppeteer from 'puppeteer-core';

// Firefox offers its gamepad test service only in automation mode, which turns its protections
// off. So it runs in a throwaway profile, opens only a loopback page, and cannot reach the network.
const preferences = {
  'dom.gamepad.test.enabled': true,
  'security.turn_off_all_security_so_that_viruses_can_take_over_this_computer': true,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.update.disabledForTesting': true,
  'app.normandy.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'toolkit.telemetry.enabled': false,
};

/** A Vitest browser provider for the system's Firefox, which Playwright cannot drive. */
export function firefox(executablePath) {
  let browser;
  let page;

  async function openPage(_session, url) {
    if (new URL(url).hostname !== '127.0.0.1') {
      throw new Error(`Firefox runs unprotected here and opens only 127.0.0.1, not ${url}.`);
    }
    browser ??= await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      env: { ...process.env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' },
      extraPrefsFirefox: preferences,
      defaultViewport: { width: 1024, height: 720 },
      timeout: 120_000,
    });
    page ??= await browser.newPage();
    await page.goto(url, { timeout: 0 });
  }

  return defineBrowserProvider({
    name: 'puppeteer',
    providerFactory: () => ({
      name: 'puppeteer',
      supportsParallelism: false,
      openPage,
      getCommandsContext: () => ({ page }),
      close: () => browser?.close(),
    }),
  });
}
