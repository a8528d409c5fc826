export { createMidi } from '../core/devices/midi.js';
export { createPointerLock } from '../core/devices/pointer-lock/pointer-lock.js';
export { sendToDevice } from '../core/devices/send-to-device.js';
export { createTilt } from '../core/devices/tilt.js';
export { getFingers, touchDevice } from '../core/devices/touch/touch.js';
