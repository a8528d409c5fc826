import { createContext } from 'react';
import type { EngineError } from '../../core/support/engine-error.js';

type Words = string | ((error: EngineError) => string);

export interface ScreenText {
  readonly title?: Words | undefined;
  readonly message?: Words | undefined;
  /** The label of the button that resumes. Defaults to `text.resume`. */
  readonly resume?: Words | undefined;
}

export const LABELS = {
  resume: 'Continue',
  retry: 'Try again',
  restart: 'Restart',
  retrying: 'Trying again…',
  fallBack: 'Use lower quality',
  escalate: 'More options',
  reload: 'Reload page',
  quit: 'Quit',
  download: 'Download report',
  details: 'Details',
  waiting: 'Waiting to resume…',
  waitingForPad: 'Waiting for a controller…',
  swap: 'Swap players',
};

/** Replacements for the words on the built-in screens. Whatever is left out stays as it is. */
export type RecoveryText = { readonly [Label in keyof typeof LABELS]?: string | undefined } & {
  /** By error code. `unknown` serves codes with no entry, and `crash-loop` the screen that stays. */
  readonly screens?: Readonly<Record<string, ScreenText>> | undefined;
};

const nameOf = (player: unknown) => `Player ${Number(player) + 1}`;

const GRAPHICS_LOST = {
  title: 'Graphics were interrupted',
  message: 'The game is paused, and will carry on when the picture is back.',
};

export const SCREENS: Readonly<Record<string, ScreenText>> = {
  unknown: {
    title: 'Something went wrong',
    message: 'The game ran into a problem and had to stop.',
  },
  'crash-loop': {
    title: 'The game keeps stopping',
    message: 'Trying again has not helped. Reload the page, or come back later.',
  },
  'webgl-context-lost': GRAPHICS_LOST,
  'webgpu-device-lost': GRAPHICS_LOST,
  'graphics-unavailable': {
    title: 'Graphics could not start',
    message: 'Turn on hardware acceleration in your browser’s settings, or try another browser.',
  },
  'graphics-failed': {
    title: 'The game could not be drawn',
    message: 'Something went wrong with the graphics.',
  },
  'import-failed': {
    title: 'Part of the game did not load',
    message: 'The game may have been updated, or the connection dropped. Reloading often helps.',
  },
  'asset-failed': {
    title: 'A download failed',
    message: 'The game could not get a file that it needs. Check your connection.',
  },
  offline: {
    title: 'You are offline',
    message: 'Check your connection. The game will carry on when it is back.',
  },
  'storage-full': {
    title: 'No room to save',
    message: 'Storage is full, so your progress may not be kept. Free some space to save again.',
  },
  'storage-blocked': {
    title: 'Saving is blocked',
    message:
      'Your progress may not be kept. Allow site data for this page, or leave private browsing.',
  },
  'storage-failed': {
    title: 'Saved data is not available',
    message: 'The game could not read or write its saved data.',
  },
  'audio-suspended': {
    title: 'Sound is paused',
    message: 'Your browser is waiting for you before it plays sound.',
    resume: 'Turn on sound',
  },
  'audio-failed': { title: 'Sound stopped working', message: 'Check your speakers or headphones.' },
  'wasm-trap': {
    title: 'The game engine stopped',
    message: 'It ran into a problem and needs to start again.',
  },
  'out-of-memory': {
    title: 'Out of memory',
    message: 'Close other tabs and apps to make room for the game.',
  },
  'worker-crashed': {
    title: 'Part of the game stopped',
    message: 'A task that runs in the background ran into a problem.',
  },
  'permission-denied': {
    title: 'Permission is needed',
    message: 'The browser refused something that the game asked for. Check this site’s settings.',
  },
  'device-failed': {
    title: 'A device stopped working',
    message: 'Check that it is connected and switched on.',
  },
  'controller-disconnected': {
    title: ({ context: { isMultiplayer, needsPress, player } }) => {
      if (!isMultiplayer) return needsPress ? 'Press a button' : 'Controller disconnected';
      return `${nameOf(player)}${needsPress ? ', press a button' : '’s controller is disconnected'}`;
    },
    message: ({ context: { isMultiplayer, needsPress, player, swapWith } }) => {
      if (!needsPress)
        return 'Reconnect it, or press a button on another one. You can also go on without it.';
      if (!isMultiplayer) return 'Press any button on the controller that you want to play with.';
      const advice = swapWith === undefined ? '' : ' If you get mixed up, swap here.';
      return `The next controller that is pressed goes to ${nameOf(player)}.${advice}`;
    },
    resume: 'Continue without it',
  },
};

export interface ScreenSettings {
  /** The text of each boundary, the nearest first. */
  readonly texts: readonly RecoveryText[];
  readonly showDetails?: boolean | undefined;
}

export const ScreenSettingsContext = /* @__PURE__ */ createContext<ScreenSettings>({ texts: [] });
