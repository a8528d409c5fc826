export * from './recovery-core.js';
export { useMenuNavigation } from '../react/menu/use-menu-navigation.js';
