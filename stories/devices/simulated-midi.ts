/** Stands in for Web MIDI with one instrument, for tests and for people who have none. */
export function plugSimulatedMidi(onOutput: (message: number[]) => void) {
  const port = Object.assign(new EventTarget(), {
    name: 'Simulated keys',
    state: 'connected',
    open: () => Promise.resolve(),
    send: onOutput,
  });
  const ports = new Map([[port.name, port]]);
  const access = Object.assign(new EventTarget(), { inputs: ports, outputs: ports });
  const replacements = {
    requestMIDIAccess: () => Promise.resolve(access),
    permissions: { query: () => Promise.resolve({ state: 'granted' }) },
  };
  for (const [name, value] of Object.entries(replacements))
    Object.defineProperty(navigator, name, { configurable: true, value });

  return {
    play: (...bytes: number[]) =>
      port.dispatchEvent(Object.assign(new Event('midimessage'), { data: Uint8Array.from(bytes) })),
    unplug() {
      for (const name of Object.keys(replacements)) Reflect.deleteProperty(navigator, name);
    },
  };
}
