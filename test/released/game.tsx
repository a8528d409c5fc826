import {
  ActionPrompt,
  InputLayer,
  InputProvider,
  PlayerScope,
  TouchButton,
  TouchDPad,
  TouchStick,
  useActionMap,
  useActionPrompt,
  useActionSelector,
  useChord,
  useChordHeld,
  useGameLoop,
  useInputFocus,
  useInputManager,
  useInputMask,
  useMenuNavigation,
} from 'react-game-input';
import { createRef } from 'react';
import { manager, storage } from './manager.js';
import { hero, onAction, play } from './maps.js';
import { element, read, ref, type Failure, type Point } from './support.js';

function Game() {
  play(useActionMap(hero));
  useActionMap(hero, {
    enabled: true,
    global: true,
    player: 0,
    priority: 1,
    onPress: { jump: onAction },
    onRelease: { jump: onAction },
    onCancel: { jump: onAction },
    onChange: { move: onAction },
    toWorld: (at) => at,
  });
  read<boolean>(useActionSelector(hero, ({ jump }) => jump.held));
  read<number>(
    useActionSelector(
      hero,
      ({ jump, turn, move, aim }) => jump.value + turn.value + move.x + aim.y,
      { player: 0, global: true, toWorld: (at: Point) => at },
    ),
  );
  useGameLoop(() => {});
  useGameLoop((step) => read<{ dt: number; tick: number; time: number }>(step), {
    hz: 60,
    paused: false,
    onFrame: ({ alpha }) => read<number>(alpha),
  });
  useChord('Escape', onAction);
  useChord(['Mod+KeyS', 'Pad.Start'], onAction, {
    enabled: true,
    global: true,
    player: 0,
    priority: 1,
    onCancel: onAction,
    onRelease: onAction,
    hold: 200,
    tap: true,
    tapCount: 2,
    toggle: true,
    within: 50,
    repeat: { delay: 1, interval: 1 },
    preventDefault: true,
    whileTyping: true,
  });
  read<boolean>(useChordHeld('Tab'));
  useChordHeld(['Tab'], {
    enabled: true,
    global: true,
    player: 0,
    priority: 1,
    onCancel: onAction,
    onRelease: onAction,
    hold: true,
    tap: 100,
    tapCount: 2,
    toggle: true,
    within: 50,
    repeat: true,
    preventDefault: true,
    whileTyping: true,
  });
  read<boolean>(useInputFocus());
  read<typeof manager>(useInputManager());
  useInputMask();
  useInputMask({
    enabled: true,
    actions: ['jump'],
    devices: ['gamepad'],
    maps: [hero, 'menu'],
    player: 0,
  });
  useMenuNavigation(ref);
  useMenuNavigation(ref, {
    autoFocus: true,
    enabled: true,
    onBack: onAction,
    player: 0,
    wrap: true,
  });
  read<string>(useActionPrompt(hero, 'jump'));
  useActionPrompt(hero, 'jump', {
    controlName: (control, name) => control.trim() + name.trim(),
    device: 'gamepad',
    player: 0,
  });
  const button = createRef<HTMLButtonElement>();
  return (
    <>
      <ActionPrompt map={hero} action="jump" />
      <ActionPrompt
        map={hero}
        action="jump"
        unbound="None"
        device="touch"
        player={0}
        controlName={(_, name) => name}
        className="prompt"
      />
      <TouchButton map={hero} action="jump" />
      <TouchButton
        map={hero}
        action="jump"
        corner="bottom-right"
        offset={[1, 2]}
        player={0}
        show="always"
        size={64}
        ref={button}
        className="jump"
      >
        A
      </TouchButton>
      <TouchStick
        map={hero}
        action="move"
        floating
        corner="bottom-left"
        offset={[1, 2]}
        player={0}
        show="touch"
        size={64}
        ref={button}
        className="stick"
      />
      <TouchStick map={hero} action="look" corner="top-right" />
      <TouchDPad
        map={hero}
        action="turn"
        diagonals
        corner="top-left"
        offset={[1, 2]}
        player={0}
        show="touch"
        size={64}
        ref={button}
        className="pad"
      />
    </>
  );
}

export const App = () => (
  <InputProvider
    onError={(error) => read<Failure>(error)}
    storage={storage}
    storageKey="game"
    target={ref}
  >
    <PlayerScope player={0}>
      <InputLayer modal player={0}>
        <Game />
      </InputLayer>
    </PlayerScope>
    <PlayerScope player={undefined} />
    <InputLayer />
    <InputProvider />
    <InputProvider manager={manager} />
    <InputProvider target={null} storageKey={null} />
    <InputProvider target={element} />
    <InputProvider target={window} />
  </InputProvider>
);
