import { createContext, useContext } from 'react';
import { EngineError, InputLocale, RecoveryScreen, type RecoveryProps } from 'react-game-input';
import { Arena } from './Arena.js';
import { Guarded } from './Triggers.js';

class KickedError extends EngineError {}

interface Words {
  title: string;
  message: string;
}

const WordsContext = createContext<Partial<Words>>({});

const Kicked = (props: RecoveryProps) => (
  <RecoveryScreen
    {...props}
    {...useContext(WordsContext)}
    data-theme="dark"
    style={{ '--rgi-accent': '#ffc56b', '--rgi-control-radius': '2em' } as object}
  />
);

export const OwnScreenDemo = (words: Words) => (
  <WordsContext value={words}>
    <InputLocale texts={{ recovery: { retry: 'Neu verbinden', quit: 'Beenden' } }}>
      <Arena
        title="Your own screen and words"
        intro="A screen is chosen by the error’s class. It borrows the built-in dialog, with other words and colours."
        screens={[[KickedError, Kicked]]}
      >
        <Guarded run={() => Promise.reject(new KickedError('The host left.'))}>
          Lose the host
        </Guarded>
      </Arena>
    </InputLocale>
  </WordsContext>
);
