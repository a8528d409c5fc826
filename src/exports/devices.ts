export { CalibrationWizard } from '../components/calibration/calibration-wizard.js';
export type { CalibrationStrings } from '../components/calibration/strings.js';
export { TouchButton, TouchDPad, TouchStick } from '../components/touch/touch-controls.js';
export { useMidi } from '../react/use-midi.js';
export { usePointerLock } from '../react/use-pointer-lock.js';
export { useTilt } from '../react/use-tilt.js';
export { useTouch } from '../react/use-touch.js';
