import { execFile, spawn } from 'node:child_process';
import { mkdtempSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { vi } from 'vitest';

const SPEECH = /^[\d:.]+ - SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{.*|None)?$/gm;

/** Starts Orca on a desktop of its own, in a throwaway home folder. */
export async function startOrca() {
  const home = mkdtempSync(join(tmpdir(), 'orca-'));
  const env: Record<string, string> = {
    PATH: process.env.PATH!,
    HOME: home,
    TMPDIR: home,
    XDG_RUNTIME_DIR: home,
    LANG: 'C.UTF-8',
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1',
  };
  writeFileSync(join(home, 'orca.log'), '');
  const log = openSync(join(home, 'orca.log'), 'r');
  const script = join(import.meta.dirname, 'desktop.sh');
  // With `-r`, a key that is held on a slow machine does not repeat.
  const desktop = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x900x24 -r', 'dbus-run-session', 'sh', script],
    { env },
  );
  let output = '';
  let hasEnded = false;
  for (const stream of [desktop.stdout, desktop.stderr])
    stream.on('data', (chunk) => (output += chunk));
  desktop.once('error', () => (hasEnded = true)).once('exit', () => (hasEnded = true));

  async function stop() {
    desktop.stdin.end();
    await vi.waitUntil(() => hasEnded, 20_000);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  const lines: string[] = [];
  const buffer = Buffer.alloc(1 << 20);
  let unread = '';
  /** All that Orca has said so far. */
  function spoken(): string[] {
    for (let size; (size = readSync(log, buffer));) unread += buffer.toString('utf8', 0, size);
    const end = unread.lastIndexOf('\n') + 1;
    for (const [, text] of unread.slice(0, end).matchAll(SPEECH))
      if (text.trim()) lines.push(text.trim());
    unread = unread.slice(end);
    return lines;
  }

  const isOn = () => spoken().includes('Screen reader on.');
  await vi.waitUntil(() => hasEnded || isOn(), 90_000).catch(() => {});
  if (!isOn()) {
    await stop();
    throw new Error(`Orca did not start. docs/contributing.md lists what it needs.\n${output}`);
  }
  const [, DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS] = /^(:\d+) (\S+) (\S+)$/m.exec(output)!;
  Object.assign(env, { DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS });

  const xdotool = (...args: string[]) => promisify(execFile)('xdotool', args, { env });
  return { env, home, spoken, xdotool, stop };
}
