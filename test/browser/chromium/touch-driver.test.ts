import { expect, test } from 'vitest';
import { touch } from '../../support/cdp.js';
import { recordEvents } from '../../support/scene.js';

test('the touch driver places and lifts trusted fingers one by one', async () => {
  const downs = recordEvents('pointerdown');
  const ups = recordEvents('pointerup');
  await touch.start(1, { x: 100, y: 100 });
  await touch.start(2, { x: 300, y: 200 });
  await touch.end(1);
  await touch.cancel();
  expect(downs.map((it) => [it.isTrusted, it.pointerType, Math.round(it.clientX)])).toEqual([
    [true, 'touch', 100],
    [true, 'touch', 300],
  ]);
  expect(ups.map((it) => it.pointerId)).toEqual([downs[0]!.pointerId]);
});
