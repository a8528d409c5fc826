'use client';

// It has no type annotations, so that it is also valid as JSX.
import { useRef, useState } from 'react';
import {
  ActionPrompt,
  EngineErrorBoundary,
  InputLayer,
  InputProvider,
  RemapPanel,
  useActionMap,
  useActionSelector,
  useGameLoop,
  useKeyboard,
} from 'react-game-input';
import { flight } from './maps';

function Ship() {
  const x = useRef(0);
  const [hasArrived, setArrived] = useState(false);
  const [shots, setShots] = useState(0);
  const [isBroken, setBroken] = useState(false);
  const input = useActionMap(flight, {
    onPress: {
      // A stale handler would count to one for ever.
      fire: () => setShots(shots + 1),
      breakRender: () => setBroken(true),
      breakHandler: () => {
        throw new Error('Broken handler');
      },
    },
  });
  useGameLoop(({ dt }) => {
    const { move, breakLoop } = input.read();
    if (breakLoop.pressed) throw new Error('Broken loop');
    x.current += move.x * 100 * dt;
    if (x.current > 10) setArrived(true);
  });
  if (isBroken) throw new Error('Broken render');
  return (
    <>
      <output aria-label="Shots">{shots}</output>
      <output aria-label="Flight">{hasArrived ? 'arrived' : 'waiting'}</output>
    </>
  );
}

function Instruments() {
  const thrust = useActionSelector(flight, ({ move }) => move.x);
  // A compiler memoizes this call, which is right only if each snapshot is a new object.
  const keyboard = useKeyboard();
  return (
    <>
      <output aria-label="Thrust">{thrust}</output>
      <output aria-label="D key">{keyboard.isHeld('KeyD') ? 'down' : 'up'}</output>
      <ActionPrompt map={flight} action="fire" data-testid="prompt" />
    </>
  );
}

export function Game() {
  const [showsControls, setShowsControls] = useState(true);
  const [heard, setHeard] = useState('');
  const [caught, setCaught] = useState('');
  return (
    <InputProvider
      storageKey="flight"
      onError={({ message }) => setHeard((old) => `${old}${message};`)}
    >
      <EngineErrorBoundary
        watchWindow
        onError={({ message }) => setCaught((old) => `${old}${message};`)}
      >
        <Ship />
        <Instruments />
      </EngineErrorBoundary>
      <output aria-label="Heard">{heard}</output>
      <output aria-label="Caught">{caught}</output>
      {showsControls && (
        <InputLayer modal>
          <RemapPanel maps={[flight]} onClose={() => setShowsControls(false)} />
        </InputLayer>
      )}
    </InputProvider>
  );
}
