import type { LaterParts } from './later.js';

/** `#later-shell` under the `production` condition. `remap/later-parts-split.ts` says why. */
export const later: LaterParts = {
  controls: () => import('./later-controls.js'),
  touch: () => import('./later-touch.js'),
  hints: () => import('./later-hints.js'),
  pad: () => import('./later-pad.js'),
  locales: {
    ar: async () => (await import('../../locales/ar.js')).ar,
    de: async () => (await import('../../locales/de.js')).de,
    es: async () => (await import('../../locales/es.js')).es,
    fr: async () => (await import('../../locales/fr.js')).fr,
    ja: async () => (await import('../../locales/ja.js')).ja,
    ko: async () => (await import('../../locales/ko.js')).ko,
    pt: async () => (await import('../../locales/pt-BR.js')).ptBR,
    ru: async () => (await import('../../locales/ru.js')).ru,
    zh: async () => (await import('../../locales/zh-Hans.js')).zhHans,
  },
};
