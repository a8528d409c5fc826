export { ActionHints } from '../hints/action-hints.js';
