import { expect, it, vi } from 'vitest';
import { memoryStorage, remapping, savedIn, slot } from '../../remap/helpers.js';

const delay = () => new Promise((resolve) => setTimeout(resolve, 10));

it('keeps the edits of managers that share nothing but a Web Lock', async () => {
  const inner = memoryStorage();
  const connect = () => ({
    getItem: (key) => delay().then(() => inner.getItem(key)),
    setItem: (key, value) => delay().then(() => inner.setItem(key, value)),
  });
  const [a, b] = [remapping({ storage: connect() }), remapping({ storage: connect() })];
  a.bind(slot('bomb'), 'KeyX');
  b.setSettings({ rumble: 0.5 });
  await vi.waitFor(() => expect(a.getState().unsaved || b.getState().unsaved).toBe(false), 5000);
  expect(savedIn(inner)).toMatchObject({
    bindings: [{ binding: 'KeyX' }],
    settings: [{ value: 0.5 }],
  });
});
