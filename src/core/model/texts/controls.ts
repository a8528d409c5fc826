/** The names of controls. Letters, digits, signs and what is printed on a pad need none. */
// prettier-ignore
export const CONTROLS = {
  Space: 'Space', Enter: 'Enter', Escape: 'Esc', Tab: 'Tab', Backspace: 'Backspace',
  CapsLock: 'Caps lock', ContextMenu: 'Context menu', Insert: 'Insert', Delete: 'Delete',
  Home: 'Home', End: 'End', PageUp: 'Page up', PageDown: 'Page down', PrintScreen: 'Print screen',
  ScrollLock: 'Scroll lock', Pause: 'Pause', NumLock: 'Num lock', Shift: 'Shift', Control: 'Ctrl',
  ArrowUp: 'Up arrow', ArrowDown: 'Down arrow', ArrowLeft: 'Left arrow', ArrowRight: 'Right arrow',
  MediaPlayPause: 'Media play pause', MediaStop: 'Media stop', MediaTrackNext: 'Media track next',
  MediaTrackPrevious: 'Media track previous', AudioVolumeUp: 'Audio volume up',
  AudioVolumeDown: 'Audio volume down', AudioVolumeMute: 'Audio volume mute',
  leftKey: 'Left {key}', rightKey: 'Right {key}', numpad: 'Numpad {key}',

  'Mouse.Move': 'Mouse', 'Mouse.Position': 'Pointer', 'Mouse.Left': 'Left click',
  'Mouse.Right': 'Right click', 'Mouse.Middle': 'Middle click', 'Mouse.Back': 'Mouse back',
  'Mouse.Forward': 'Mouse forward', 'Mouse.DoubleClick': 'Double click', 'Mouse.Wheel': 'Wheel',

  'Pad.LeftStick': 'Left stick', 'Pad.RightStick': 'Right stick', 'Pad.DPad': 'D-pad',
  'Pad.Home': 'Home', 'Pad.Button': 'Button {number}', 'Pad.Axis': 'Axis {number}',
  'generic.South': 'Bottom button', 'generic.East': 'Right button', 'generic.West': 'Left button',
  'generic.North': 'Top button', 'playstation.South': 'Cross', 'playstation.East': 'Circle',
  'playstation.West': 'Square', 'playstation.North': 'Triangle', 'xbox.Select': 'View',
  'xbox.Start': 'Menu', 'nintendo.Select': 'Minus', 'nintendo.Start': 'Plus',

  'Touch.Tap': 'Tap', 'Touch.DoubleTap': 'Double tap', 'Touch.LongPress': 'Long press',
  'Touch.Swipe': 'Swipe', 'Touch.Position': 'Position', 'Touch.Drag': 'Drag', 'Touch.Pan': 'Pan',
  'Touch.Pinch': 'Pinch', 'Touch.Rotate': 'Rotate', 'Tilt.Lean': 'Lean', 'Gyro.Turn': 'Turn',
  'Midi.Note': 'Note {number}', 'Midi.Controller': 'Controller {number}',
  'Midi.PitchBend': 'Pitch bend',

  // One side of a stick, the d-pad, the wheel or a swipe.
  up: '{control} up', down: '{control} down', left: '{control} left', right: '{control} right',
};

/** `<ActionPrompt>`. */
export const PROMPT = {
  unbound: 'Unbound',
  hold: 'Hold {binding}',
  taps: 'Press {binding} {count} times',
  button: 'On-screen button',
  area: 'Drag area',
  more: 'More buttons',
  quotedButton: '“{name}” button',
  namedButton: 'On-screen button {name}',
  stick: 'On-screen stick',
  dpad: 'On-screen d-pad',
};
