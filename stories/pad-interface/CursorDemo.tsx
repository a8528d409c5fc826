import { useState, type ComponentProps } from 'react';
import { VirtualCursor, button, defineActionMap, useActionMap } from 'react-game-input';
import 'react-game-input/styles.css';
import { Page, Readout, Row } from '../support/index.js';
import './menu.css';

const mouseOnly = defineActionMap('mouse only', { ping: button('Mouse.Left') });

const WARES = Array.from({ length: 30 }, (_, index) => `Potion ${index + 1}`);

export function CursorDemo(props: ComponentProps<typeof VirtualCursor>) {
  const [coins, setCoins] = useState(0);
  const [bought, setBought] = useState('nothing');
  const [ping, setPing] = useState('none');
  useActionMap(mouseOnly, {
    onPress: {
      ping: ({ device, pointer }) => setPing(`${device} at ${pointer.x}, ${pointer.y}`),
    },
  });
  return (
    <Page
      title="Virtual cursor"
      intro="Nothing on this page knows of a gamepad. Point at the shop to scroll it, or click the background to fire an action that binds only the mouse."
      hints={{ Move: ['Left stick'], Click: ['South'], Scroll: ['Right stick'] }}
    >
      <div className="rgi-surface rgi-actions">
        <button type="button" className="rgi-button" onClick={() => setCoins(coins + 1)}>
          Mint a coin
        </button>
        <label className="rgi-button">
          Volume <input type="range" />
        </label>
        <label className="rgi-button">
          <input type="checkbox" /> Music
        </label>
      </div>
      <section className="rgi-surface demo-shop" aria-label="Shop">
        {WARES.map((name) => (
          <button key={name} type="button" className="rgi-button" onClick={() => setBought(name)}>
            {name}
          </button>
        ))}
      </section>
      <Row>
        <Readout label="Coins">{coins}</Readout>
        <Readout label="Bought">{bought}</Readout>
        <Readout label="Last ping">{ping}</Readout>
      </Row>
      <VirtualCursor {...props} />
    </Page>
  );
}
