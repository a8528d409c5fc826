import { ARROWS, WASD, button, defineActionMap, vector } from 'react-game-input';

export const fighter = defineActionMap('fighter', {
  move: vector([WASD, ARROWS, 'Pad.DPad', 'Pad.LeftStick']),
  punch: button(['KeyJ', 'Pad.West']),
  kick: button(['KeyK', 'Pad.South']),
  grab: button(['KeyJ+KeyK', 'Pad.West+Pad.South'], { within: 50 }),
});

export const SPECIALS = [
  { name: 'Fireball', motion: '236', button: 'punch' },
  { name: 'Dragon punch', motion: '623', button: 'punch' },
  { name: 'Whirlwind', motion: '214', button: 'kick' },
  { name: 'Shockwave', motion: '[4]6', button: 'punch' },
  { name: 'Piledriver', motion: '360', button: 'punch' },
  { name: 'Super', motion: '236236', button: 'punch' },
  { name: 'Dash', motion: '66', button: undefined },
] as const;

export type MoveName = (typeof SPECIALS)[number]['name'] | 'Punch' | 'Kick' | 'Throw' | 'Chain';
