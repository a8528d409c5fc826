import { useState } from 'react';
import {
  ARROWS,
  TouchButton,
  TouchDPad,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useTouch,
  vector,
} from 'react-game-input';
import { Readout, palette } from '../../support/index.js';
import { Cabinet, Deck, Legend, Scores, Screen } from '../cabinet/Cabinet.js';
import { Menu, PauseButton, paused, type Phase } from '../cabinet/Menu.js';
import { Picture } from './Picture.js';
import { createCrawl, isOver, takeTurn } from './rules.js';

const crawler = defineActionMap('crawler', {
  step: vector(
    [
      WASD,
      ARROWS,
      'Pad.DPad',
      'Pad.LeftStick',
      {
        up: 'Touch.SwipeUp',
        down: 'Touch.SwipeDown',
        left: 'Touch.SwipeLeft',
        right: 'Touch.SwipeRight',
      },
    ],
    { directions: 4, repeat: { delay: 260, interval: 140, adjustable: true } },
  ),
  wait: button(['Space', 'Pad.South']),
});

function Game() {
  const [phase, setPhase] = useState<Phase>('ready');
  const [crawl, setCrawl] = useState(createCrawl);

  useTouch();
  useActionMap(crawler, {
    onPress: {
      step: (direction) => setCrawl((now) => takeTurn(now, direction)),
      wait: () => setCrawl((now) => takeTurn(now, { x: 0, y: 0 })),
    },
  });

  function play() {
    if (isOver(crawl)) setCrawl(createCrawl());
    setPhase('playing');
  }

  return (
    <>
      <Scores>
        <Readout label="Health" style={{ color: palette.pink }}>
          {crawl.health}
        </Readout>
        <Readout label="Gems">{crawl.gems}</Readout>
        <Readout label="Turns">{crawl.steps}</Readout>
        <PauseButton onPause={() => setPhase(paused)} />
      </Scores>
      <Screen>
        <Picture crawl={crawl} />
        {crawl.news && <p className="genre-caption">{crawl.news}</p>}
      </Screen>
      <Legend map={crawler} />
      <Deck>
        <TouchDPad
          map={crawler}
          action="step"
          show="touch"
          diagonals={false}
          offset={[20, 14]}
          size={144}
        />
        <TouchButton map={crawler} action="wait" show="touch" offset={[28, 50]} />
      </Deck>
      <Menu
        phase={isOver(crawl) ? 'over' : phase}
        goal="Climb out through three floors. Walk into a slime to strike it, or wait for it to come."
        result={crawl.hasWon ? `Out, with ${crawl.gems} gems` : 'The slimes won'}
        maps={[crawler]}
        onPlay={play}
      />
    </>
  );
}

export function Crawler() {
  return (
    <Cabinet
      title="Grid crawler"
      intro="One step for each press, push or swipe, and never a diagonal. Hold to keep walking."
    >
      <Game />
    </Cabinet>
  );
}
