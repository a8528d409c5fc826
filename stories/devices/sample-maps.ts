import { ARROWS, WASD, axis, button, defineActionMap, delta, vector } from 'react-game-input';

const SIDEWAYS = { negative: 'ArrowLeft', positive: 'ArrowRight' } as const;

/** The maps of some common genres, from two actions to ten. */
export const SAMPLE_MAPS = {
  platformer: defineActionMap('platformer', {
    run: axis([SIDEWAYS, { negative: 'Pad.DPadLeft', positive: 'Pad.DPadRight' }]),
    jump: button(['Space', 'Pad.South']),
  }),
  blocks: defineActionMap('blocks', {
    left: button(['ArrowLeft', 'Pad.DPadLeft'], { repeat: true }),
    right: button(['ArrowRight', 'Pad.DPadRight'], { repeat: true }),
    softDrop: button(['ArrowDown', 'Pad.DPadDown']),
    hardDrop: button(['Space', 'Pad.DPadUp']),
    rotate: button(['ArrowUp', 'Pad.South']),
    hold: button(['KeyC', 'Pad.LeftBumper']),
  }),
  twinStick: defineActionMap('twinStick', {
    move: vector([WASD, 'Pad.LeftStick']),
    aim: vector([ARROWS, 'Pad.RightStick']),
    fire: button(['Space', 'Pad.RightTrigger']),
    bomb: button(['KeyE', 'Pad.LeftTrigger']),
  }),
  firstPerson: defineActionMap('firstPerson', {
    move: vector([WASD, 'Pad.LeftStick']),
    look: delta(['Mouse.Move', 'Pad.RightStick']),
    fire: button(['KeyF', 'Pad.RightTrigger']),
    jump: button(['Space', 'Pad.South']),
    reload: button(['KeyR', 'Pad.West']),
  }),
  racer: defineActionMap('racer', {
    steer: axis([SIDEWAYS, 'Pad.LeftStickX']),
    accelerate: button(['ArrowUp', 'Pad.RightTrigger']),
    brake: button(['ArrowDown', 'Pad.LeftTrigger']),
  }),
  rpg: defineActionMap('rpg', {
    walk: vector([ARROWS, 'Pad.DPad'], { directions: 4 }),
    talk: button(['KeyZ', 'Pad.South']),
    cancel: button(['KeyX', 'Pad.East']),
    run: button(['Shift', 'Pad.West']),
    bag: button(['KeyI', 'Pad.North']),
    bicycle: button(['KeyB', 'Pad.LeftBumper']),
    fish: button(['KeyF', 'Pad.RightBumper']),
    party: button(['KeyP', 'Pad.LeftTrigger']),
    questLog: button(['KeyJ', 'Pad.RightTrigger']),
    map: button(['KeyM', 'Pad.Select']),
  }),
};
