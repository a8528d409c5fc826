import { execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';

/** X repeats a held key by itself. `setup.ts` drops the repeats that no test has asked for. */
const REPEATS = '-ardelay 1500 -arinterval 300';

/** Runs a program on an X screen of its own, and gives that screen's keyboard and mouse. */
export async function startOnScreen(...program) {
  const server = `-screen 0 1280x1500x24 ${REPEATS}`;
  const script = 'echo "$DISPLAY $XAUTHORITY"; exec "$@" >/dev/null';
  // A process group of their own lets one signal end the screen and all that is on it.
  const child = spawn('xvfb-run', ['-a', '-s', server, 'sh', '-c', script, 'sh', ...program], {
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { ...process.env, GDK_BACKEND: 'x11' },
  });
  const line = await new Promise((resolve, reject) => {
    const fail = (cause) =>
      reject(new Error('xvfb-run did not start. Install xvfb and xauth.', { cause }));
    child.once('error', fail).once('exit', fail);
    child.stdout.once('data', resolve);
  });
  const [, DISPLAY, XAUTHORITY] = /^(\S+) (.*)/.exec(String(line));

  function stop() {
    process.off('exit', stop);
    if (child.exitCode === null && child.signalCode === null) process.kill(-Number(child.pid));
  }
  process.on('exit', stop);

  const env = { ...process.env, DISPLAY, XAUTHORITY };
  const xdotool = (...args) =>
    promisify(execFile)('xdotool', args.map(String), { env }).catch((cause) => {
      throw cause.code === 'ENOENT' ? new Error('xdotool was not found. Install it.') : cause;
    });
  return { xdotool, stop };
}
