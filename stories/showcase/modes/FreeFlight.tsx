import { useRef, useState } from 'react';
import { ActionPrompt, TouchStick, useActionMap, useGameLoop, useTouch } from 'react-game-input';
import { flight } from '../controls.js';
import { drawSpace } from '../drawing/draw-space.js';
import { Button } from '../parts/Menu.js';
import { useSampled } from '../parts/useSampled.js';
import { useSession } from '../session.js';
import { BEACONS, createSpace, stepSpace } from '../simulation/space.js';

/** A wider buffer is stretched instead, which keeps large screens cheap. */
const MAX_WIDTH = 1280;

export function FreeFlight() {
  const { send, emit, t } = useSession();
  const leave = () => send({ type: 'back' });
  const [space] = useState(createSpace);
  const canvas = useRef<HTMLCanvasElement>(null);
  useTouch();
  const input = useActionMap(flight, { onPress: { leave } });

  useGameLoop(({ dt, time }) => {
    stepSpace(space, input.read(), dt, emit);
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    fit(pen.canvas);
    drawSpace(pen, space, time / 1000);
  });

  const { found, zoom } = useSampled(() => ({
    found: BEACONS - space.beacons.length,
    zoom: space.camera.zoom.toFixed(1),
  }));

  return (
    <section className="flight" aria-label={t('flight')}>
      <canvas ref={canvas} />
      <header className="status">
        <dl>
          <dt>{t('beacons')}</dt>
          <dd>
            {found}/{BEACONS}
          </dd>
        </dl>
        <dl>
          <dt>{t('zoom')}</dt>
          <dd>×{zoom}</dd>
        </dl>
        <Button onClick={leave}>{t('back')}</Button>
      </header>
      <p className="hints">
        {(['thrust', 'look', 'zoom', 'leave'] as const).map((action) => (
          <span key={action}>
            <ActionPrompt map={flight} action={action} /> {t(action)}
          </span>
        ))}
      </p>
      <TouchStick map={flight} action="thrust" show="touch" />
    </section>
  );
}

function fit(canvas: HTMLCanvasElement) {
  const width = Math.min(MAX_WIDTH, Math.round(canvas.clientWidth * devicePixelRatio));
  const height = Math.round((width * canvas.clientHeight) / canvas.clientWidth);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
