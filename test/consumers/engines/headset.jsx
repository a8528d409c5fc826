// A game in iwer's emulated headset, with the manual's recipe in `use-headset.ts`.
import { P_SESSION, XRDevice, metaQuest3 } from 'iwer';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import {
  EngineErrorBoundary,
  button,
  defineActionMap,
  useActionMap,
  useEngineError,
  useGameLoop,
  useRumble,
} from 'react-game-input';
import { useHeadset } from './use-headset.ts';

const seen = Object.assign(window, { log: [], steps: 0, device: new XRDevice(metaQuest3) });
seen.device.installRuntime({ forceInstall: true });

const hands = defineActionMap('hands', {
  scale: button('Headset.LeftGrip+Headset.RightGrip', { hold: 100 }),
});

/** As in a real session, only the session's own frames go on. */
function stopWindowFrames(session) {
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    callback === session[P_SESSION].onDeviceFrame ? request(callback) : 0;
  session.addEventListener('end', () => {
    window.requestAnimationFrame = request;
    seen.log.push('end');
  });
}

function Game() {
  const play = useHeadset();
  const { rumble } = useRumble();
  const { report } = useEngineError();
  useGameLoop(() => seen.steps++);
  useActionMap(hands, { onPress: { scale: async () => seen.log.push(await rumble()) } });

  async function enter() {
    const session = await navigator.xr.requestSession('immersive-vr');
    const gl = document.createElement('canvas').getContext('webgl2');
    await session.updateRenderState({ baseLayer: new XRWebGLLayer(session, gl) });
    play(session);
    stopWindowFrames(session);
    Object.assign(seen, { session, report });
  }
  return <button onClick={enter}>Enter</button>;
}

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <EngineErrorBoundary onError={() => {}}>
      <Game />
    </EngineErrorBoundary>
  </StrictMode>,
);
