import { fireEvent, screen } from '@testing-library/react';
import {
  InputLocale,
  RemapPanel,
  WASD,
  axis,
  button,
  defineActionMap,
  defineSetting,
  useSetting,
  vector,
} from 'react-game-input';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { activate } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';
import { memoryStorage, remapping, savedIn, slot } from './helpers.js';

const hero = defineActionMap('hero', {
  shift: axis([{ negative: 'ArrowLeft', positive: 'ArrowRight' }, 'Pad.LeftStickX'], {
    repeat: { delay: 167, interval: 33, adjustable: true },
  }),
  step: vector([WASD, 'Pad.DPad'], { directions: 4, repeat: true }),
  aim: vector(['Mouse.Position', 'Pad.RightStick'], { keepDirection: true }),
  choose: vector('Mouse.Move'),
  reload: button(['KeyR', 'Pad.West'], { unless: 'swap' }),
  swap: button(['KeyR', 'Pad.North'], { hold: true }),
  jump: button('Space'),
});
const at = (action, device = 'keyboard', index = 0) => slot(action, device, index, 'hero');
const remappingHero = (options?) => remapping({ maps: [hero], ...options });
const click = (text) => fireEvent.click(screen.getByText(text, { selector: 'button' }));
const set = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });

describe('repeat times that are adjustable', () => {
  it("start as the game's, and only such an action has them", () => {
    const { actionOf } = remappingHero();
    expect(actionOf('shift').settings.keyboard).toEqual({
      repeatDelay: 167,
      repeatInterval: 33,
      invertX: false,
    });
    expect(actionOf('step').settings.keyboard).toEqual({ invertX: false, invertY: false });
  });

  it('are set in the panel in ms, and time the repeats', () => {
    const { rig } = renderGame(<RemapPanel maps={[hero]} />);
    const times = [];
    activate(rig, hero, { onPress: { shift: ({ time }) => times.push(time) }, global: true });
    fireEvent.click(screen.getByLabelText('Options for Shift'));
    set('Wait before repeating', 50);
    set('Time between repeats', 10);
    expect(screen.getByLabelText('Wait before repeating')).toHaveAttribute(
      'aria-valuetext',
      '50 ms',
    );
    rig.connectGamepad().move('Pad.LeftStick', 1, 0);
    rig.advance(75);
    expect(times.map((time) => time - times[0])).toEqual([0, 50, 60, 70]);
  });

  it('refuse a time out of range, and save none that equals the default', () => {
    const { setActionSettings, storage } = remappingHero();
    expect(() => setActionSettings(at('shift'), { repeatDelay: 15 })).toThrow('repeatDelay');
    setActionSettings(at('shift'), { repeatDelay: 167, repeatInterval: 1 });
    expect(savedIn(storage).settings).toEqual([
      { name: 'repeatInterval', map: 'hero', action: 'shift', value: 1 },
    ]);
  });
});

describe('buttons that `unless` joins', () => {
  const pair = ({ bindingsOf }, device?) => [
    bindingsOf('reload', device),
    bindingsOf('swap', device),
  ];

  it.each(['reload', 'swap'])('are rebound, cleared, reset and undone together from %s', (name) => {
    const game = remappingHero();
    const both = (...bindings) => [bindings, bindings];
    game.bind(at(name), 'KeyT');
    game.bind(at(name, 'keyboard', 1), 'KeyY');
    expect(pair(game)).toEqual(both('KeyT', 'KeyY'));
    expect(game.getState()).toMatchObject({ conflict: undefined, notices: [] });
    game.bind(at(name), 'KeyY');
    expect(pair(game)).toEqual(both('KeyY', 'KeyT'));
    game.clear(at(name));
    expect(pair(game)).toEqual(both(null, 'KeyT'));
    game.reset(at(name));
    expect(pair(game)).toEqual(both('KeyR', null));
    game.undo();
    expect(pair(game)).toEqual(both(null, 'KeyT'));
  });

  it('stay apart on a device where they share nothing, until the player joins them', () => {
    const game = remappingHero();
    game.bind(at('reload', 'gamepad'), 'Pad.South');
    expect(pair(game, 'gamepad').map(([first]) => first)).toEqual(['Pad.South', 'Pad.North']);
    game.bind(at('swap', 'gamepad'), 'Pad.South');
    game.reset(at('swap'));
    expect(pair(game, 'gamepad').map(([first]) => first)).toEqual(['Pad.South', 'Pad.North']);
  });

  it.each([
    ['jump', 'KeyR'],
    ['swap', 'Space'],
  ])('swap as one with another action, when %s takes %s', (name, key) => {
    const game = remappingHero();
    game.bind(at(name), key);
    game.resolveConflict('swap');
    expect([...pair(game), game.bindingsOf('jump')].map(([first]) => first)).toEqual([
      'Space',
      'Space',
      'KeyR',
    ]);
  });
});

describe('a vector that the mouse drives', () => {
  it.each([
    ['aim', 'Mouse.Position'],
    ['choose', 'Mouse.Move'],
  ])('%s gets %s back when the mouse moves in a capture', (name, control) => {
    const { rig, clear, startCapture, bindingsOf } = remappingHero();
    clear(at(name));
    startCapture(at(name));
    for (let i = 0; i < 10; i++) rig.move('Mouse.Move', i % 2 ? 100 : -100, 0);
    expect(bindingsOf(name)[0]).toBe(control);
  });

  it('can be given four keys, and one that it does not drive ignores it', () => {
    const { rig, startCapture, bindingsOf, getState } = remappingHero();
    startCapture(at('aim'));
    for (const key of ['KeyI', 'KeyJ', 'KeyK', 'KeyL']) rig.tap(key);
    expect(bindingsOf('aim')[0]).toEqual({ up: 'KeyI', down: 'KeyK', left: 'KeyJ', right: 'KeyL' });
    startCapture(at('step'));
    for (let i = 0; i < 10; i++) rig.move('Mouse.Move', i % 2 ? 100 : -100, 0);
    expect(getState().capture.direction).toBe('up');
  });

  it('has a sensitivity that changes how far a movement goes, and a pointer has none', () => {
    const { rig, actionOf, setActionSettings, read } = remappingHero();
    expect(actionOf('aim').settings.keyboard).toEqual({});
    expect(actionOf('choose').settings.keyboard).toMatchObject({ sensitivity: 1 });
    rig.move('Mouse.Move', 40, 0);
    const plain = read().choose.x;
    rig.move('Mouse.Move', -40, 0);
    setActionSettings(at('choose'), { sensitivity: 2 });
    rig.move('Mouse.Move', 40, 0);
    expect(read().choose.x).toBeGreaterThan(1.9 * plain);
  });
});

describe("a game's own settings in the panel", () => {
  const delay = defineSetting('audioDelay', { default: 0, min: -200, max: 200, unit: 'ms' });
  const shake = defineSetting('shake', { default: 0.5, min: 0, max: 1 });
  const subtitles = defineSetting('subtitles', { default: true });
  const speed = defineSetting('speed', { options: { slow: 'Gentle', fast: 'Brisk' } });
  const settings = [delay, shake, subtitles, speed];
  const Values = () => (
    <output data-testid="values">
      {[useSetting(delay)[0], useSetting(subtitles)[0], useSetting(speed)[0]].join()}
    </output>
  );

  it.each([
    [
      ['auto', '30', '60'],
      ['Auto', '30', '60'],
    ],
    [
      ['1080', '720', 'native', '480'],
      ['1080', '720', 'Native', '480'],
    ],
    [
      ['auto', ['60', '60 fps'], ['30', '30 fps']],
      ['Auto', '60 fps', '30 fps'],
    ],
  ])('show the choices %j in that order, from the first', (options, shown) => {
    renderGame(<RemapPanel maps={[hero]} settings={[defineSetting('rate', { options })]} />);
    click('Settings');
    const list = screen.getByLabelText('Rate');
    expect([...list.options].map(({ text }) => text)).toEqual(shown);
    expect(list.selectedIndex).toBe(0);
  });

  it('warn of an object whose order JavaScript does not keep, and refuse half a pair', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    defineSetting('rate', { options: { 30: 'Low', 60: 'High' } });
    defineSetting('rate', { options: { auto: 'Automatic', 30: 'Low' } });
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/30, auto.*pairs/)]]);
    expect(() => defineSetting('rate', { options: [['30']] })).toThrow('pairs');
  });

  it('are a slider, a switch and a list, which are saved and can be undone', () => {
    const storage = memoryStorage();
    renderGame(
      <RemapPanel maps={[hero]} settings={settings}>
        <Values />
      </RemapPanel>,
      { storage },
    );
    click('Settings');
    expect(screen.getByLabelText('Shake')).toHaveAttribute('step', '0.01');
    fireEvent.click(screen.getByLabelText('Subtitles'));
    set('Speed', 'fast');
    set('Audio delay', 10);
    set('Audio delay', -35);
    expect(screen.getByTestId('values')).toHaveTextContent('-35,false,fast');
    expect(screen.getByText('-35 ms')).toBeVisible();
    expect(savedIn(storage).settings).toContainEqual({ name: 'game.audioDelay', value: -35 });
    click('Undo');
    expect(screen.getByTestId('values')).toHaveTextContent('0,false,fast');
  });

  it("take the game's translations", () => {
    const labels = { settings: { speed: 'Tempo' }, options: { speed: { slow: 'Sanft' } } };
    renderGame(
      <InputLocale labels={labels}>
        <RemapPanel maps={[hero]} settings={settings} />
      </InputLocale>,
    );
    click('Settings');
    expect(screen.getByLabelText('Tempo')).toHaveDisplayValue('Sanft');
  });
});
