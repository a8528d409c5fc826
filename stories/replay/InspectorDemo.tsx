import { useEffect, useRef, useState, type MouseEvent } from 'react';
import {
  InputLayer,
  button,
  defineActionMap,
  useActionMap,
  useChord,
  useGameLoop,
  useInputMask,
  useRecorder,
  useRemap,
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
import './inspector.css';

const menu = defineActionMap('menu', { close: button(['Escape', 'Pad.East']) });
const DASH = { map: 'comet', action: 'dash', device: 'keyboard', slot: 0 };

function Menu({ onClose }: { onClose: () => void }) {
  useActionMap(menu, { onPress: { close: onClose } });
  return <Overlay>A menu is open. Escape closes it.</Overlay>;
}

/** A button that kept the focus after a click would be pressed again by a Space that the game ignores. */
function releaseFocus({ target, detail }: MouseEvent) {
  if (detail > 0 && target instanceof HTMLButtonElement) target.blur();
}

/** A Space that the game ignores would also scroll the inspector's answer out of sight. */
function preventScroll(event: KeyboardEvent) {
  if (event.code === 'Space' && event.target === document.body) event.preventDefault();
}

export function InspectorDemo({ recorder: showsRecorder }: { recorder: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [isMasked, setMasked] = useState(false);
  const [isRebound, setRebound] = useState(false);
  const remap = useRemap({ maps: [comet] });
  const recorder = useRecorder(cometGame, useActionMap(comet));
  useInputMask({ actions: ['dash'], enabled: isMasked });
  useChord('Shift+KeyS', () => recorder.restart());
  useGameLoop(recorder.step, {
    hz: 60,
    onFrame: () =>
      draw(beginFrame(canvas.current), recorder.state, recorder.replay && palette.pink),
  });
  useEffect(() => {
    addEventListener('keydown', preventScroll);
    return () => removeEventListener('keydown', preventScroll);
  }, []);

  function toggleBinding() {
    remap.bind(DASH, isRebound ? 'Space' : 'KeyF');
    setRebound(!isRebound);
  }

  return (
    <Page
      title="The inspector"
      intro="Try a button under the game, and then press Space. The inspector says where the press went."
      hints={{ ...HINTS, Dash: [isRebound ? 'F' : 'Space', 'Pad South'], Restart: ['Shift+S'] }}
    >
      <div className="inspector-demo">
        <div className="inspector-demo-game">
          <Stage>
            <Canvas ref={canvas} label="A comet among stars" width={WIDTH} height={HEIGHT} />
            {isMenuOpen && (
              <InputLayer modal>
                <Menu onClose={() => setMenuOpen(false)} />
              </InputLayer>
            )}
          </Stage>
          <Row onClick={releaseFocus}>
            <Button onClick={() => setMenuOpen(!isMenuOpen)}>
              {isMenuOpen ? 'Close the menu' : 'Open a menu'}
            </Button>
            <Button onClick={() => setMasked(!isMasked)}>
              {isMasked ? 'Unmask the dash' : 'Mask the dash'}
            </Button>
            <Button onClick={toggleBinding}>
              {isRebound ? 'Dash on Space' : 'Rebind the dash'}
            </Button>
            <Field label="Chat" />
          </Row>
        </div>
        <InputInspector recorder={showsRecorder ? recorder : undefined} />
      </div>
    </Page>
  );
}
