import { useRef, useState } from 'react';
import {
  InputLayer,
  button,
  defineActionMap,
  useActionMap,
  useChord,
  useGameLoop,
  useInputMask,
  useRecorder,
} from 'react-game-input';
import { InputInspector } from 'react-game-input/devtools';
import {
  Button,
  Canvas,
  Field,
  Overlay,
  Page,
  Row,
  Stage,
  beginFrame,
  palette,
} from '../support/index.js';
import { HEIGHT, HINTS, WIDTH, comet, cometGame } from './comet.js';
import { draw } from './draw.js';

const menu = defineActionMap('menu', { close: button(['Escape', 'Pad.East']) });

function Menu({ onClose }: { onClose: () => void }) {
  useActionMap(menu, { onPress: { close: onClose } });
  return <Overlay>A menu is open. Escape closes it.</Overlay>;
}

export function InspectorDemo({ recorder: showsRecorder }: { recorder: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [isMasked, setMasked] = useState(false);
  const recorder = useRecorder(cometGame, useActionMap(comet));
  useInputMask({ actions: ['dash'], enabled: isMasked });
  useChord('Shift+KeyS', () => recorder.restart());
  useGameLoop(recorder.step, {
    hz: 60,
    onFrame: () =>
      draw(beginFrame(canvas.current), recorder.state, recorder.replay && palette.pink),
  });

  return (
    <Page
      title="The inspector"
      intro="Open the menu, mask the dash or type in the field, and then press a key. The inspector says where the press went."
      hints={{ ...HINTS, Restart: ['Shift+S'] }}
    >
      <Row style={{ alignItems: 'center' }}>
        <Stage style={{ flex: '2 1 320px' }}>
          <Canvas ref={canvas} label="A comet among stars" width={WIDTH} height={HEIGHT} />
          {isMenuOpen && (
            <InputLayer modal>
              <Menu onClose={() => setMenuOpen(false)} />
            </InputLayer>
          )}
        </Stage>
        <div style={{ flex: '1 1 220px', display: 'grid', gap: 8 }}>
          <Button onClick={() => setMenuOpen(!isMenuOpen)}>
            {isMenuOpen ? 'Close the menu' : 'Open a menu'}
          </Button>
          <Button onClick={() => setMasked(!isMasked)}>
            {isMasked ? 'Unmask the dash' : 'Mask the dash'}
          </Button>
          <Field label="Chat" />
        </div>
      </Row>
      <InputInspector recorder={showsRecorder ? recorder : undefined} />
    </Page>
  );
}
