import type { ActionChange } from '../model/maps/types.js';

/** What `read(visit)` hands over. A reader keeps a pool of them, and fills them in anew. */
export type VisitedChange = { -readonly [Field in keyof ActionChange]: ActionChange[Field] };

export function createVisitedChange(): VisitedChange {
  return { action: '', type: 'change', control: '', time: 0, value: 0, x: 0, y: 0, repeat: false };
}
