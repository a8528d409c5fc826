import { useRef, useState } from 'react';
import { useActionMap, useGameLoop } from 'react-game-input';
import { createFrameCodec } from 'react-game-input/core';
import { Canvas, Hud, Note, Page, Readout, Stage, beginFrame, palette } from '../support/index.js';
import { HEIGHT, HINTS, WIDTH, advance, comet, createWorld } from './comet.js';
import { drawComet } from './draw.js';

const DELAY_TICKS = 30;
const codec = createFrameCodec(comet);
const toHex = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' ');

function createMatch() {
  const createPeer = () => ({ ...createWorld(Math.random), stars: [] });
  const inFlight: { frame: Uint8Array; expected: string }[] = [];
  return { here: createPeer(), there: createPeer(), inFlight };
}

export function FramesDemo() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const match = useRef(createMatch());
  const input = useActionMap(comet);
  const [frameText, setFrameText] = useState('');
  const [dashes, setDashes] = useState(0);
  const [misses, setMisses] = useState(0);

  useGameLoop(
    ({ dt }) => {
      const { here, there, inFlight } = match.current;
      // Playing on the quantised values is what keeps the two worlds exactly alike.
      const actions = codec.quantize(input.read());
      const frame = codec.pack(actions);
      advance(here, actions, dt, Math.random);
      inFlight.push({ frame, expected: JSON.stringify(here) });
      setFrameText(toHex(frame));
      if (inFlight.length <= DELAY_TICKS) return;

      const arrived = inFlight.shift()!;
      const result = codec.unpack(arrived.frame);
      if (result.ok) advance(there, result.actions, dt, Math.random);
      if (JSON.stringify(there) !== arrived.expected) setMisses((count) => count + 1);
      setDashes(there.dashes);
    },
    {
      hz: 60,
      onFrame() {
        const context = beginFrame(canvas.current);
        if (!context) return;
        drawComet(context, match.current.there, palette.pink);
        drawComet(context, match.current.here);
      },
    },
  );

  return (
    <Page
      title="Input frames"
      intro="Each tick of input is packed into a few bytes. The pink comet is a peer that gets only those bytes, half a second late, and flies exactly your path."
      hints={HINTS}
    >
      <Stage>
        <Canvas ref={canvas} label="A comet and its late twin" width={WIDTH} height={HEIGHT} />
        <Hud>
          <Readout label="Dashes received">{dashes}</Readout>
          <Readout label="Ticks out of sync">{misses}</Readout>
          <Readout label="Frame">{frameText}</Readout>
        </Hud>
      </Stage>
      <Note>
        The first two bytes are the hash of the map’s shape. The third says which actions follow.
      </Note>
    </Page>
  );
}
