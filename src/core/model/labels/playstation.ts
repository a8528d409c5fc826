import { padModel } from '../controls/pad-family.js';

export const SHARE_AND_OPTIONS = 'Share,Options';

/** What `Pad.Select` and `Pad.Start` are called. A pad for several consoles gets the newest's names. */
const GENERATIONS: readonly (readonly [names: string, pads: RegExp])[] = [
  // The DualSense, its Edge, the Access controller, and licensed pads for the PS5.
  ['Create,Options', /dual ?sense|(ps|playstation\W*R?\W*)5|^054c:0(ce6|df2|e5f)/i],
  ['Create,Options', /^(0e6f:0209|0f0d:01(63|84)|1532:10(0[bc]|12)|3285:0d1[89])/],
  [SHARE_AND_OPTIONS, /(ps|playstation\W*R?\W*)4/i],
  ['Select,Start', /(ps|dual ?shock ?|playstation\W*R?\W*)[23](?!\d)|^054c:0268/i],
];

/** The names of a PlayStation pad's two middle buttons, which changed with each console. */
export function middleButtonsOf(id = ''): string {
  const described = `${padModel(id)} ${id}`;
  return GENERATIONS.find(([, pads]) => pads.test(described))?.[0] ?? SHARE_AND_OPTIONS;
}
