import { useRef, useState, type CSSProperties } from 'react';
import {
  ARROWS,
  EngineErrorBoundary,
  InputLayer,
  PlayerScope,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useChord,
  useGameLoop,
  usePlayers,
  vector,
  type PlayerDevice,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { Button, Note, Overlay, Page, Row, Stage, clamp, palette } from '../support/index.js';
import './players.css';

const COLORS = [palette.cyan, palette.pink, palette.amber, palette.green];
const FAMILIES = {
  xbox: 'Xbox',
  playstation: 'PlayStation',
  nintendo: 'Nintendo',
  generic: 'Generic',
};

const arena = defineActionMap('arena', {
  move: vector([WASD, ARROWS, 'Pad.LeftStick', 'Pad.DPad']),
  bag: button(['KeyI', 'Pad.North']),
});

const colorOf = (player: number) => ({ '--seat': COLORS[player] }) as CSSProperties;
const nameOf = ({ family, connected }: PlayerDevice) =>
  !connected ? 'Waiting for its pad' : family ? `${FAMILIES[family]} pad` : 'Keyboard';

function Bag({ player, onClose }: { player: number; onClose: () => void }) {
  useChord(['KeyI', 'Escape', 'Pad.North', 'Pad.East'], onClose);
  return <div className="lobby-bag">Bag of player {player + 1}</div>;
}

function Hero({ player, onSwap }: { player: number; onSwap: (by: number) => void }) {
  const element = useRef<HTMLDivElement>(null);
  const place = useRef({ x: 12.5 + 25 * player, y: 55 });
  const [isInBag, setInBag] = useState(false);
  const input = useActionMap(arena, { onPress: { bag: () => setInBag(true) } });
  useChord('Pad.LeftBumper', () => onSwap(-1));
  useChord('Pad.RightBumper', () => onSwap(1));

  useGameLoop(({ dt }) => {
    const { move } = input.read();
    const it = place.current;
    const style = element.current?.style;
    it.x = clamp(it.x + move.x * 30 * dt, 6, 94);
    it.y = clamp(it.y + move.y * 110 * dt, 24, 90);
    style?.setProperty('inset', `${it.y}% auto auto ${it.x}%`);
  });

  return (
    <div ref={element} className="lobby-hero" style={colorOf(player)}>
      {player + 1}
      {isInBag && (
        // Inside a PlayerScope, a modal layer holds up that player only.
        <InputLayer modal>
          <Bag player={player} onClose={() => setInBag(false)} />
        </InputLayer>
      )}
    </div>
  );
}

function Lobby() {
  const { players, swap, leave } = usePlayers({ max: 4 });
  const moveOn = (player: number, by: number) => swap(player, (player + by + 4) % 4);

  return (
    <>
      <div className="lobby-seats">
        {COLORS.map((color, seat) => {
          const devices = players.find(({ player }) => player === seat)?.devices;
          return (
            <section
              key={color}
              className="lobby-seat"
              aria-label={`Player ${seat + 1}`}
              data-taken={!!devices}
              style={colorOf(seat)}
            >
              <h2>Player {seat + 1}</h2>
              <Note aria-live="polite">{devices?.map(nameOf).join(', ') ?? 'Press to join'}</Note>
              {devices && (
                <Row>
                  <Button onClick={() => moveOn(seat, 1)}>Swap</Button>
                  <Button onClick={() => leave(seat)}>Leave</Button>
                </Row>
              )}
            </section>
          );
        })}
      </div>
      <Stage className="demo-stage lobby-arena">
        {players.map(({ player }) => (
          <PlayerScope key={player} player={player}>
            <Hero player={player} onSwap={(by) => moveOn(player, by)} />
          </PlayerScope>
        ))}
        {players.length === 0 && <Overlay>Press Enter, or a button on a pad</Overlay>}
      </Stage>
    </>
  );
}

export function LobbyDemo() {
  return (
    <Page
      title="Four-player lobby"
      intro="Join with the keyboard, your pads or the drawn ones. Open one player's bag while the others walk on, then unplug a pad and plug it in again."
      hints={{
        Join: ['Enter', 'South'],
        Leave: ['Esc', 'East'],
        Swap: ['Bumpers'],
        Walk: ['WASD', 'Stick'],
        Bag: ['I', 'North'],
      }}
    >
      <div className="lobby-game">
        <EngineErrorBoundary>
          <Lobby />
        </EngineErrorBoundary>
      </div>
    </Page>
  );
}
