import { useMemo, useReducer, useState } from 'react';
import {
  EngineErrorBoundary,
  InputLayer,
  InputLocale,
  InputProvider,
  OnScreenKeyboard,
  useChord,
} from 'react-game-input';
import 'react-game-input/styles.css';
import './invaders.css';
import { LANGUAGES, labelsIn, translatorOf } from './languages.js';
import { TITLE, transition } from './machine.js';
import { FreeFlight } from './modes/FreeFlight.js';
import { Title } from './modes/Title.js';
import { useRecords } from './observers/useRecords.js';
import { useSound } from './observers/useSound.js';
import { Toast } from './parts/Achievements.js';
import { Round } from './Round.js';
import { DEFAULT_SETTINGS, SessionContext, nameOf, type Session } from './session.js';

/** The whole game. A `seed` makes each round unfold alike. */
export function Invaders({ seed }: { seed?: number }) {
  return (
    <InputProvider storageKey="invaders">
      <Game seed={seed} />
    </InputProvider>
  );
}

/** What is kept here, outside the boundary, survives a crash. */
function Game({ seed }: { seed?: number }) {
  const [{ mode, round }, send] = useReducer(transition, TITLE);
  const [settings, setSettings] = useState(DEFAULT_SETTINGS);
  const [records, keepRecords] = useRecords(nameOf(settings));
  const playSound = useSound(settings.hasSound);
  const { language } = settings;
  const { locale, words } = LANGUAGES[language];
  const labels = useMemo(() => labelsIn(language), [language]);
  const inRound = useMemo(() => ({ recovery: { retry: words.retry, quit: words.quit } }), [words]);

  const session: Session = {
    send,
    settings,
    records,
    playSound,
    t: translatorOf(language),
    change: (changes) => setSettings((before) => ({ ...before, ...changes })),
    emit(event) {
      playSound(event);
      keepRecords(event);
      if (event.type === 'wave') send({ type: 'reach', checkpoint: event.checkpoint });
      if (event.type === 'over') send({ type: 'lose' });
    },
  };

  useChord('KeyM', () => session.change({ hasSound: !settings.hasSound }), { global: true });

  return (
    <SessionContext.Provider value={session}>
      <InputLocale locale={locale} labels={labels} texts={round ? inRound : undefined}>
        <main className="invaders" data-theme="dark" lang={locale.lang} dir={locale.dir}>
          <EngineErrorBoundary
            onQuit={() => send({ type: 'quit' })}
            onReset={({ reason }) => reason === 'retry' && send({ type: 'retry' })}
          >
            {mode === 'title' && <Title />}
            {round && <Round key={round.id} mode={mode} setup={round.setup} seed={seed} />}
            {mode === 'flight' && (
              <InputLayer modal>
                <FreeFlight />
              </InputLayer>
            )}
          </EngineErrorBoundary>
          <Toast achievement={records.earned.at(-1)} />
          <OnScreenKeyboard />
        </main>
      </InputLocale>
    </SessionContext.Provider>
  );
}
