import { useRef, useState } from 'react';
import {
  InputLayer,
  TouchButton,
  TouchDPad,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useMenuBindings,
  useMenuNavigation,
  vector,
} from 'react-game-input';

const hero = defineActionMap('villager', {
  walk: vector([WASD, 'Pad.LeftStick']),
  talk: button(['KeyE', 'Pad.South']),
  wave: button(['KeyF', 'Pad.West']),
});

const REPLIES = {
  'A room': 'Up the stairs, on the left.',
  'Any news?': 'Wolves on the north road.',
};

function Answers({ onAnswer }: { onAnswer: (reply: string) => void }) {
  const menu = useRef<HTMLDivElement>(null);
  useMenuNavigation(menu);
  return (
    <div ref={menu} style={{ display: 'grid', gap: 8, maxWidth: 240 }}>
      {Object.entries(REPLIES).map(([answer, reply]) => (
        <button key={answer} onClick={() => onAnswer(reply)}>
          {answer}
        </button>
      ))}
    </div>
  );
}

export function TalkDemo() {
  const [line, setLine] = useState<string | undefined>(
    'Press E, or Talk, to speak to the innkeeper.',
  );
  useActionMap(hero, {
    onPress: {
      talk: () => setLine(undefined),
      wave: () => setLine('The innkeeper waves back.'),
      walk: () => setLine('You pace around the inn.'),
    },
  });
  useMenuBindings(hero, { move: 'walk', confirm: 'talk' });
  return (
    <div style={{ position: 'relative', height: 300 }}>
      <p role="log">{line ?? 'What will it be?'}</p>
      {!line && (
        <InputLayer modal>
          <Answers onAnswer={setLine} />
        </InputLayer>
      )}
      <TouchDPad map={hero} action="walk" size={112} offset={[8, 8]} />
      <TouchButton map={hero} action="talk" size={64} offset={[8, 56]} />
      <TouchButton map={hero} action="wave" size={64} offset={[72, 8]} />
    </div>
  );
}
