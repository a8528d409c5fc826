import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path in the environment variable `setting`, else the first of `names` on PATH or disk. */
function findProgram(setting, names, usualPlaces) {
  const chosen = process.env[setting];
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`${setting} is "${chosen}", which does not exist. Correct it or unset it.`);
  }
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...usualPlaces].find((path) => existsSync(path));
}

export const findChromium = () =>
  findProgram(
    'CHROMIUM_PATH',
    ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    [
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
  );

export const findFirefox = () =>
  findProgram(
    'FIREFOX_PATH',
    ['firefox-esr', 'firefox'],
    [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
  );

export const findWebKitDriver = () => findProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver'], []);

export const NO_CHROMIUM = 'Chromium was not found. Install it, or set CHROMIUM_PATH.';

/** Playwright launch options: no background traffic, WebGL in software and a fake camera. */
export const chromiumLaunchOptions = (executablePath) => ({
  executablePath,
  args: [
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--use-angle=swiftshader-webgl',
    '--enable-unsafe-swiftshader',
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
  ],
});
