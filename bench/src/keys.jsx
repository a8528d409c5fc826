import { KeyboardControls } from '@react-three/drei/web/KeyboardControls.js';
import { useHotkey } from '@tanstack/react-hotkeys';
import { button, defineActionMap, useActionMap, useChord } from 'react-game-input';
import { mount, takeTurns } from './measure.js';

// These two listen on the document as they load, which would slow the floor and every rival.
const ownListeners = [];
document.addEventListener = () => {};
const { default: Mousetrap } = await import('mousetrap');
document.addEventListener = (...listener) => ownListeners.push(listener);
const { useHotkeys } = await import('react-hotkeys-hook');
delete document.addEventListener;

const range = (length, make) => Array.from({ length }, (_, index) => make(index));
const letter = (index) => String.fromCharCode(65 + index);
const named = (code) => ({ code, name: code });

// prettier-ignore
const KEYS = [
  ...range(26, (i) => ({ code: `Key${letter(i)}`, name: letter(i) })),
  ...range(10, (i) => ({ code: `Digit${i}`, name: String(i) })),
  ...range(19, (i) => named(`F${i + 1}`)),
  ...['Enter', 'Escape', 'Backspace', 'Delete', 'Home', 'End', 'PageUp', 'PageDown'].map(named),
];
const MODIFIERS = ['Control', 'Alt', 'Shift', 'Meta'];

/** Distinct bindings: each key alone, then with each set of modifiers. */
const bindingsOf = (count) =>
  range(count, (index) => ({
    ...KEYS[index % KEYS.length],
    modifiers: MODIFIERS.filter((_, bit) => Math.floor(index / KEYS.length) & (1 << bit)),
  }));

const chordOf = ({ modifiers, code }) => [...modifiers, code].join('+');
const hotkeyOf = ({ modifiers, name }) => [...modifiers, name].join('+');
const looseOf = (binding) => hotkeyOf(binding).toLowerCase().replace('control', 'ctrl');

const EVENTS = KEYS.slice(0, 10).map(({ code, name }) => {
  const keyCode = name.charCodeAt(0);
  return {
    code,
    key: name.toLowerCase(),
    keyCode,
    which: keyCode,
    bubbles: true,
    cancelable: true,
  };
});

function listen(onKeyDown, onKeyUp) {
  addEventListener('keydown', onKeyDown);
  addEventListener('keyup', onKeyUp);
  return () => {
    removeEventListener('keydown', onKeyDown);
    removeEventListener('keyup', onKeyUp);
  };
}

function eachWith(useBinding) {
  function Binding({ binding, hit }) {
    useBinding(binding, hit);
    return null;
  }
  return (bindings, hit) =>
    mount(bindings.map((binding, key) => <Binding key={key} binding={binding} hit={hit} />));
}

function ActionMap({ map, onPress }) {
  useActionMap(map, { onPress });
  return null;
}

/** Each sets its bindings up, calls `hit` on a press, and returns what takes them down. */
const SETUPS = {
  'Empty listeners': (_, hit) => listen(hit, () => {}),
  'A minimal handler': (bindings, hit) => {
    const bound = new Map();
    for (const { code, modifiers } of bindings) {
      bound.set(
        code,
        (bound.get(code) ?? new Set()).add(
          modifiers.reduce((bits, name) => bits | (1 << MODIFIERS.indexOf(name)), 0),
        ),
      );
    }
    const held = new Set();
    const onKeyDown = (event) => {
      const { code } = event;
      if (held.has(code) || event.isComposing || event.target.localName === 'input') return;
      held.add(code);
      if (
        !bound
          .get(code)
          ?.has(event.ctrlKey | (event.altKey << 1) | (event.shiftKey << 2) | (event.metaKey << 3))
      )
        return;
      event.preventDefault();
      hit();
    };
    return listen(onKeyDown, (event) => held.delete(event.code));
  },
  'react-game-input, action map': (bindings, hit) => {
    const each = (make) =>
      Object.fromEntries(bindings.map((binding, index) => [`action${index}`, make(binding)]));
    return mount(
      <ActionMap
        map={defineActionMap(
          'keys',
          each((binding) => button(chordOf(binding))),
        )}
        onPress={each(() => hit)}
      />,
    );
  },
  'react-game-input, useChord': eachWith(function useOurs(binding, hit) {
    useChord(chordOf(binding), hit);
  }),
  // It has no chords, so theirs are names that no event has.
  drei: (bindings, hit) => {
    const map = bindings.map((binding) => ({ name: chordOf(binding), keys: [chordOf(binding)] }));
    return mount(<KeyboardControls map={map} onChange={(_, isDown) => isDown && hit()} />);
  },
  mousetrap: (bindings, hit) => {
    // Its listeners cannot be removed, so they go on an element that can.
    const element = document.body.appendChild(document.createElement('div'));
    const trap = new Mousetrap(element);
    for (const binding of bindings) trap.bind(looseOf(binding), hit, 'keydown');
    return Object.assign(() => element.remove(), { element });
  },
  'TanStack Hotkeys': eachWith(function useTanStack(binding, hit) {
    useHotkey(hotkeyOf(binding), hit);
  }),
  async 'react-hotkeys-hook'(...given) {
    for (const listener of ownListeners) document.addEventListener(...listener);
    const unmount = await eachWith(function useTheirs(binding, hit) {
      useHotkeys(looseOf(binding), hit);
    })(...given);
    return () => {
      unmount();
      for (const listener of ownListeners) document.removeEventListener(...listener);
    };
  },
};

const makeEvents = (calls) =>
  range(
    calls * 2,
    (i) => new KeyboardEvent(i % 2 ? 'keyup' : 'keydown', EVENTS[(i >> 1) % EVENTS.length]),
  );

/** The cost of dispatching one key-down and one key-up. The events are made beforehand, and used once. */
export function keys({ count, rounds, only = /./ }) {
  const bindings = bindingsOf(count);
  const toContender = (setUp) => async () => {
    let hits = 0;
    let turn = 0;
    let events = [];
    const stop = await setUp(bindings, () => hits++);
    const target = stop.element ?? document.body;
    const work = () => {
      target.dispatchEvent(events[turn++]);
      target.dispatchEvent(events[turn++]);
    };
    const prepare = (calls) => {
      events = makeEvents(calls);
      turn = 0;
    };
    return { prepare, work, stop, verify: (calls) => hits === calls };
  };
  const chosen = Object.entries(SETUPS).filter(([name], index) => !index || only.test(name));
  return takeTurns(
    Object.fromEntries(chosen.map(([name, setUp]) => [name, toContender(setUp)])),
    rounds,
  );
}
