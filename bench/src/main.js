import * as frames from './frame.jsx';
import { keys } from './keys.jsx';
import { latency } from './latency.js';
import { menu } from './menu.jsx';
import { drag, panel } from './panel.jsx';
import { polling } from './polling.jsx';
import { mounting, openMouse } from './scale.jsx';

window.bench = { ...frames, drag, keys, latency, menu, mounting, openMouse, panel, polling };
