import { DndContext, MouseSensor, PointerSensor, useDraggable, useDroppable } from '@dnd-kit/core';
import { Canvas } from '@react-three/fiber';
import { act, screen } from '@testing-library/react';
import { Application, Graphics } from 'pixi.js';
import { VirtualCursor, useLastDevice } from 'react-game-input';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { page } from 'vitest/browser';
import { frames } from '../../support/driver.js';
import { cursor, playWithCursor } from './steer.js';

beforeEach(() => page.viewport(1000, 700));

const BOX = { position: 'fixed', left: 100, top: 100, width: 400, height: 300 };

function Game({ children }) {
  return (
    <>
      <div style={BOX} data-testid="box">
        {children}
      </div>
      <p>{useLastDevice().device}</p>
      <VirtualCursor />
    </>
  );
}

function Sword() {
  const { setNodeRef, listeners, transform } = useDraggable({ id: 'sword' });
  const translate = transform ? `${transform.x}px ${transform.y}px` : undefined;
  return (
    <button ref={setNodeRef} style={{ translate }} {...listeners}>
      Sword
    </button>
  );
}

function Bag() {
  const { setNodeRef } = useDroppable({ id: 'bag' });
  return (
    <div ref={setNodeRef} style={{ margin: 150, height: 80 }}>
      Bag
    </div>
  );
}

it.each([
  ['pointer', PointerSensor],
  ['mouse', MouseSensor],
])("drags with dnd-kit's %s sensor", async (_, sensor) => {
  const onDragEnd = vi.fn();
  const { pad, moveTo } = playWithCursor(
    <Game>
      <DndContext sensors={[{ sensor, options: {} }]} onDragEnd={onDragEnd}>
        <Sword />
        <Bag />
      </DndContext>
    </Game>,
  );
  await moveTo(screen.getByText('Sword'));
  pad.press('Pad.South');
  await moveTo(screen.getByText('Bag'));
  await act(async () => pad.release('Pad.South'));
  expect(onDragEnd.mock.calls).toMatchObject([[{ active: { id: 'sword' }, over: { id: 'bag' } }]]);
  // dnd-kit swallows clicks for a moment after a drag.
  await new Promise((resolve) => setTimeout(resolve, 60));
});

it('hovers, picks and captures in react-three-fiber', async () => {
  const log = [];
  const onCreated = vi.fn();
  const box = (name, x) => (
    <mesh
      position={[x, 0, 0]}
      onPointerOver={() => log.push(`over ${name}`)}
      onPointerDown={(event) => event.target.setPointerCapture(event.pointerId)}
      onPointerUp={() => log.push(`up ${name}`)}
      onClick={() => log.push(`click ${name}`)}
    >
      <boxGeometry args={[80, 80, 1]} />
    </mesh>
  );
  const { pad, moveTo, click } = playWithCursor(
    <Game>
      <Canvas orthographic onCreated={onCreated}>
        {box('left', -100)}
        {box('right', 100)}
      </Canvas>
    </Game>,
  );
  await expect.poll(() => onCreated).toHaveBeenCalled();
  await frames(5);
  await click({ x: 400, y: 250 });
  expect(log.splice(0)).toEqual(['over right', 'up right', 'click right']);
  await moveTo({ x: 200, y: 250 });
  pad.press('Pad.South');
  await moveTo({ x: 700, y: 600 });
  pad.release('Pad.South');
  expect(log.slice(log.indexOf('over left')).slice(0, 2)).toEqual(['over left', 'up left']);
});

it('hovers and picks in PixiJS, whose own repeated moves are no use of the mouse', async () => {
  const { rig, moveTo, click } = playWithCursor(<Game />);
  const app = new Application();
  await app.init({ width: 400, height: 300 });
  onTestFinished(() => app.destroy(true));
  screen.getByTestId('box').append(app.canvas);
  const log = [];
  for (const [name, x] of [
    ['left', 60],
    ['right', 260],
  ]) {
    const square = app.stage.addChild(new Graphics().rect(x, 110, 80, 80).fill('red'));
    Object.assign(square, { eventMode: 'dynamic', cursor: 'pointer' });
    for (const type of ['pointerover', 'pointertap'])
      square.on(type, () => log.push(`${type} ${name}`));
  }
  await frames(3);
  await click({ x: 400, y: 250 });
  await moveTo({ x: 200, y: 250 });
  await frames(30);
  rig.advance(16);
  expect(log).toEqual(['pointerover right', 'pointertap right', 'pointerover left']);
  expect(cursor()).toHaveAttribute('data-over-target');
  expect(screen.getByRole('paragraph')).toHaveTextContent('gamepad');
});
