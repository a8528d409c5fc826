import { useState } from 'react';
import {
  GameShell,
  ARROWS,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useTouch,
  vector,
} from 'react-game-input';
import { Readout, palette } from '../../support/index.js';
import { Arcade, Scores, Screen, TitleCard, type Phase } from '../../support/arcade.js';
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
    enabled: phase === 'playing' && !isOver(crawl),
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
      </Scores>
      <Screen>
        <Picture crawl={crawl} />
        {crawl.news && <p className="genre-caption">{crawl.news}</p>}
      </Screen>
      <TitleCard
        phase={isOver(crawl) ? 'over' : phase}
        goal="Climb out through three floors. Walk into a slime to strike it, or wait for it to come."
        result={crawl.hasWon ? `Out, with ${crawl.gems} gems` : 'The slimes won'}
        onPlay={play}
      />
    </>
  );
}

export const Crawler = () => (
  <GameShell name="grid-crawler" maps={[crawler]} hints>
    <Arcade title="Grid crawler">
      <Game />
    </Arcade>
  </GameShell>
);
