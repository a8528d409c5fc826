import { Canvas, useFrame, useThree, type RenderCallback } from '@react-three/fiber';
import { useRef, useState } from 'react';
import {
  ARROWS,
  EngineErrorBoundary,
  InputLayer,
  WASD,
  button,
  defineActionMap,
  delta,
  useActionMap,
  useEngineError,
  usePointerLock,
  useWatchCanvas,
  vector,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { Button, Hud, Page, Readout, Row, Stage, clamp } from '../support/index.js';
import { CRYSTALS, Courtyard, crystalInSights, keepInside } from './Courtyard.js';
import { createFault } from './fault.js';
import './recipes.css';

const onFoot = defineActionMap('on-foot', {
  walk: vector([WASD, ARROWS, 'Pad.LeftStick']),
  look: delta(['Mouse.Move', 'Pad.RightStick']),
  fire: button(['Mouse.Left', 'Space', 'Pad.RightTrigger']),
  openMap: button(['KeyM', 'Pad.North']),
});

const overhead = defineActionMap('overhead', {
  pan: vector([WASD, ARROWS, 'Pad.LeftStick']),
  close: button(['KeyM', 'Pad.North']),
});

const RADIANS_PER_PIXEL = 0.0025;
const METRES_PER_SECOND = 5;
/** `useFrame` reports the whole time that a tab was hidden. */
const LONGEST_FRAME = 0.1;

/** React cannot see what a frame throws. `guard` takes it to the boundary outside the canvas. */
function useGuardedFrame(callback: RenderCallback) {
  useFrame(useEngineError().guard(callback));
}

interface PlayerProps {
  isSabotaged: () => boolean;
  onMove: (position: string, heading: string) => void;
  onHit: (crystal: number) => void;
  onOpenMap: () => void;
}

function Player({ isSabotaged, onMove, onHit, onOpenMap }: PlayerProps) {
  const body = useRef({ x: 0, z: 9, yaw: 0, pitch: 0 });
  const input = useActionMap(onFoot, { onPress: { openMap: onOpenMap } });

  useGuardedFrame(({ camera, scene }, dt) => {
    if (isSabotaged()) throw new Error('The player fell out of the world.');
    const { walk, look, fire } = input.read();
    const me = body.current;
    // A delta is a distance already, so only the vector is multiplied by time.
    me.yaw -= look.x * RADIANS_PER_PIXEL;
    me.pitch = clamp(me.pitch - look.y * RADIANS_PER_PIXEL, -1.4, 1.4);
    const stride = METRES_PER_SECOND * Math.min(dt, LONGEST_FRAME);
    me.x += (walk.x * Math.cos(me.yaw) + walk.y * Math.sin(me.yaw)) * stride;
    me.z += (walk.y * Math.cos(me.yaw) - walk.x * Math.sin(me.yaw)) * stride;
    keepInside(me);
    camera.position.set(me.x, 1.6, me.z);
    camera.rotation.set(me.pitch, me.yaw, 0, 'YXZ');
    scene.getObjectByName('marker')?.position.set(me.x, 0.05, me.z);

    const crystal = fire.pressed ? crystalInSights(camera, scene) : undefined;
    if (crystal !== undefined) onHit(crystal);
    if (walk.held || look.x) {
      const degrees = Math.round((-me.yaw * 180) / Math.PI);
      onMove(`${me.x.toFixed(1)}, ${me.z.toFixed(1)}`, `${((degrees % 360) + 360) % 360}°`);
    }
  });
  return null;
}

/** It mounts after the player, so its frame callback has the last word on the camera. */
function MapView({ onClose }: { onClose: () => void }) {
  const centre = useRef({ x: 0, z: 0 });
  const input = useActionMap(overhead, { onPress: { close: onClose } });
  useGuardedFrame(({ camera }, dt) => {
    const { pan } = input.read();
    const at = centre.current;
    at.x = clamp(at.x + pan.x * 12 * dt, -10, 10);
    at.z = clamp(at.z + pan.y * 12 * dt, -10, 10);
    camera.position.set(at.x, 25, at.z + 8);
    camera.lookAt(at.x, 0, at.z + 3);
  });
  return null;
}

/** three.js uploads everything again by itself, so there is no `onRestored`. */
function WatchContext() {
  useWatchCanvas(useThree(({ gl }) => gl.domElement));
  return null;
}

function Game({ isSabotaged }: Pick<PlayerProps, 'isSabotaged'>) {
  const view = useRef<HTMLDivElement>(null);
  const position = useRef<HTMLOutputElement>(null);
  const heading = useRef<HTMLOutputElement>(null);
  const [hits, setHits] = useState<number[]>([]);
  const [isMapOpen, setMapOpen] = useState(false);
  const { status } = usePointerLock({ target: view });

  return (
    <div ref={view} className="recipe-view">
      <Canvas flat dpr={1} gl={{ antialias: false }} camera={{ fov: 52 }}>
        <WatchContext />
        <Courtyard hits={hits} showsMarker={isMapOpen} />
        <Player
          isSabotaged={isSabotaged}
          onOpenMap={() => setMapOpen(true)}
          onHit={(crystal) => setHits((old) => [...new Set([...old, crystal])])}
          onMove={(where, facing) => {
            position.current?.replaceChildren(where);
            heading.current?.replaceChildren(facing);
          }}
        />
        {isMapOpen && (
          <InputLayer modal>
            <MapView onClose={() => setMapOpen(false)} />
          </InputLayer>
        )}
      </Canvas>
      <Hud>
        <Readout label="Crystals lit">{`${hits.length}/${CRYSTALS.length}`}</Readout>
        <Readout label="Position" ref={position}>
          0.0, 9.0
        </Readout>
        <Readout label="Heading" ref={heading}>
          0°
        </Readout>
      </Hud>
      {!isMapOpen && <div className="recipe-sights" />}
      {isMapOpen ? (
        <p className="recipe-caption">The same keys now move the map</p>
      ) : (
        status !== 'locked' &&
        status !== 'unsupported' && <p className="recipe-caption">Click to look around</p>
      )}
    </div>
  );
}

export function FirstPersonDemo() {
  const stage = useRef<HTMLDivElement>(null);
  const [fault] = useState(createFault);

  function loseContext() {
    const context = stage.current?.querySelector('canvas')?.getContext('webgl2');
    const driver = context?.getExtension('WEBGL_lose_context');
    driver?.loseContext();
    setTimeout(() => driver?.restoreContext(), 2000);
  }

  return (
    <Page
      title="First person, in react-three-fiber"
      intro="Light every crystal, then break the game. A lost context keeps your place; a crash starts you again."
      hints={{
        Walk: ['W', 'A', 'S', 'D'],
        Look: ['Mouse'],
        Light: ['Click', 'Space'],
        Map: ['M'],
        'Free the mouse': ['Esc'],
      }}
    >
      <Stage ref={stage} tabIndex={-1} style={{ height: 420 }}>
        <EngineErrorBoundary>
          <Game isSabotaged={fault.take} />
        </EngineErrorBoundary>
      </Stage>
      {/* A button that kept the focus would be pressed again by the game's Space. */}
      <Row onClick={() => stage.current?.focus()}>
        <Button onClick={fault.arm}>Throw in a frame</Button>
        <Button onClick={loseContext}>Lose the WebGL context</Button>
      </Row>
    </Page>
  );
}
