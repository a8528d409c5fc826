import { memo, useRef } from 'react';
import {
  ARROWS,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useGameLoop,
  vector,
} from 'react-game-input';
import {
  Canvas,
  Card,
  Grid,
  Log,
  Page,
  Readout,
  Stage,
  beginFrame,
  clamp,
  fillCircle,
  palette,
  useCommitCount,
  useLog,
} from '../support/index.js';

const hopper = defineActionMap('hopper', {
  move: vector([WASD, ARROWS, 'Pad.LeftStick']),
  jump: button(['Space', 'Pad.South']),
  shout: button(['KeyE', 'Pad.West']),
});

function Hopper({ log }: { log: (line: string) => void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ball = useRef({ x: 210, y: 150, height: 0, rise: 0 });

  // Handlers suit one-off reactions.
  const input = useActionMap(hopper, {
    onPress: { jump: ({ control }) => log(`jump pressed: ${control}`), shout: () => log('Hey!') },
    onRelease: { jump: () => log('jump released') },
    onCancel: { jump: () => log('jump canceled') },
  });

  // Reads suit a simulation.
  useGameLoop(({ dt }) => {
    const { move } = input.read();
    const it = ball.current;
    it.x = clamp(it.x + move.x * 240 * dt, 16, 404);
    it.y = clamp(it.y + move.y * 160 * dt, 90, 240);
    // A press up to 150 ms before the landing still jumps.
    if (it.height === 0 && input.consume('jump', 150)) it.rise = 440;
    it.rise -= 1400 * dt;
    it.height = Math.max(0, it.height + it.rise * dt);

    const context = beginFrame(canvas.current);
    if (!context) return;
    fillCircle(context, it.x, it.y + 4, 16 - it.height / 10, palette.dim);
    fillCircle(context, it.x, it.y - it.height, 16, palette.cyan);
  });

  return (
    <Card title="Read in a loop">
      <Stage>
        <Canvas ref={canvas} label="A ball that rolls and jumps" width={420} height={260} />
      </Stage>
      <Readout label="React renders of the game" ref={useCommitCount()} />
    </Card>
  );
}

// Memoised, so that a new line in the log does not render the game.
const Game = memo(Hopper);

export function ActionMapDemo() {
  const [lines, log] = useLog();
  return (
    <Page
      title="useActionMap"
      intro="Roll and jump: the game never renders again. Click outside the page while holding Space to see a cancel."
      hints={{ Move: ['W', 'A', 'S', 'D'], Jump: ['Space'], Shout: ['E'] }}
    >
      <Grid>
        <Game log={log} />
        <Card title="Handlers">
          <Log lines={lines} empty="Press Space." />
        </Card>
      </Grid>
    </Page>
  );
}
