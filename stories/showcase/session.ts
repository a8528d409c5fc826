import { createContext, useContext } from 'react';
import { translatorOf, type Language, type Translate } from './languages.js';
import type { Send } from './machine.js';
import type { Records } from './observers/useRecords.js';
import type { Observer } from './simulation/events.js';
import type { Setup } from './simulation/world.js';

export interface Settings extends Setup {
  readonly name: string;
  readonly hasSound: boolean;
  readonly language: Language;
}

export const DEFAULT_SETTINGS: Settings = {
  name: '',
  players: 1,
  difficulty: 'Cadet',
  isCheating: false,
  hasSound: true,
  language: 'en',
};

export const nameOf = ({ name, language }: Settings) =>
  name.trim() || translatorOf(language)('player', { n: 1 });

/** What every mode shares. */
export interface Session {
  readonly settings: Settings;
  readonly records: Records;
  readonly t: Translate;
  readonly change: (changes: Partial<Settings>) => void;
  /** Drives the mode machine. */
  readonly send: Send;
  /** Tells every observer of an event. */
  readonly emit: Observer;
  readonly playSound: Observer;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = () => useContext(SessionContext)!;
