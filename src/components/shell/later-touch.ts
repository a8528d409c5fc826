export { TouchControls } from '../touch/generated-controls.js';
