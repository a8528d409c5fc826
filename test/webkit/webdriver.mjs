import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { startOnScreen } from './screen.mjs';

const HOST = '127.0.0.1';

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKitGTK's driver, and through it MiniBrowser. */
export async function startWebKit(driverPath) {
  const port = await freePort();
  const { xdotool, stop } = await startOnScreen(driverPath, `--host=${HOST}`, `--port=${port}`);

  async function request(method, path, body) {
    const response = await fetch(`http://${HOST}:${port}${path}`, {
      method,
      ...(body && { body: JSON.stringify(body) }),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  const deadline = Date.now() + 60_000;
  while (!(await request('GET', '/status').catch(() => false))) {
    if (Date.now() > deadline) {
      throw new Error(`The driver did not answer. To see why, run: xvfb-run -a ${driverPath}`);
    }
    await sleep(100);
  }
  const { sessionId } = await request('POST', '/session', { capabilities: {} });
  const send = (path, body) => request('POST', `/session/${sessionId}${path}`, body);
  return {
    xdotool,
    send,
    /** Runs a function in the page, and resolves to what it passes to its argument. */
    evaluate: (script) => send('/execute/async', { script: `(${script})(...arguments)`, args: [] }),
    close: () => request('DELETE', `/session/${sessionId}`).finally(stop),
  };
}
