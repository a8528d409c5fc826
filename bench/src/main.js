import * as frames from './frame.jsx';
import { keys } from './keys.jsx';
import { latency } from './latency.js';
import { mounting, openMouse } from './scale.jsx';

window.bench = { ...frames, keys, latency, mounting, openMouse };
