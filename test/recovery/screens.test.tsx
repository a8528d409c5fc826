import { screen } from '@testing-library/react';
import {
  AssetError,
  EngineError,
  GraphicsError,
  InputLayer,
  InputLocale,
  RecoveryScreen,
  useChord,
  useInputMask,
} from 'react-game-input';
import { expect, it, vi } from 'vitest';
import { addToPage } from '../core/helpers.js';
import { choices, choose, dialog, play, score, title } from './helpers.js';

class ShaderError extends GraphicsError {}
class NetcodeError extends Error {}
const named = (name) => () => <h1>{name}</h1>;

it.each([
  [new ShaderError('', { code: 'mine' }), 'By code'],
  [new ShaderError(''), 'Shader'],
  [new GraphicsError(''), 'Graphics'],
  [new NetcodeError(), 'Netcode'],
  [new GraphicsError('', { cause: new TypeError() }), 'Graphics'],
  [new AssetError(''), 'The rest'],
  [new AssetError('', { cause: new ShaderError('') }), 'The rest'],
])('picks the most specific screen, whatever their order (%#)', (error, expected) => {
  const screens = [
    [GraphicsError, named('Graphics')],
    [ShaderError, named('Shader')],
    [NetcodeError, named('Netcode')],
    ['mine', named('By code')],
  ];
  play({ screens, fallbackRender: named('The rest') }).report(error);
  expect(title()).toBe(expected);
});

it('uses the words of the class for a code that it does not know', () => {
  play().report(new AssetError('Gone', { code: 'constructor' }));
  expect(dialog()).toHaveAccessibleName('A download failed');
  expect(dialog()).toHaveAccessibleDescription(/Check your connection/);
});

const worded = (recovery) => (ui) => <InputLocale texts={{ recovery }}>{ui}</InputLocale>;

it.each([
  ['a text that its context fills in', 'Niveau {level}'],
  ['a function of the error', ({ error }) => `Niveau ${error.context.level}`],
])('gives a game’s own code %s, and keeps the other words', (_, text) => {
  const { report } = play(
    { onQuit() {} },
    undefined,
    worded({ retry: 'Réessayer', 'level.title': text }),
  );
  const context = { level: 3, world: Object.create(null), id: Symbol() };
  report(new EngineError('', { code: 'level', context }));
  expect([title(), choices()]).toEqual(['Niveau 3', ['Réessayer', 'Quit']]);
  expect(dialog()).toHaveAccessibleDescription(/had to stop/);
});

it.each(['webgl-context-lost', 'controller-disconnected'])(
  'takes words under the code %s',
  (code) => {
    const { report } = play(
      {},
      undefined,
      worded({ [`${code}.title`]: 'Oups', [`${code}.resume`]: 'Allez' }),
    );
    report(new EngineError('', { code, context: { player: 0 } }));
    expect([title(), choices()[0]]).toEqual(['Oups', 'Allez']);
  },
);

it('shows a message as text, and only among the details', () => {
  const { report, rerender } = play();
  report(new Error('<img src=x>'));
  expect(dialog().querySelector('img')).toBeNull();
  expect(dialog().querySelector('details')).toHaveTextContent('<img src=x>');
  rerender({ showDetails: false });
  expect(dialog()).not.toHaveTextContent('img');
});

it('lends its dialog to a game’s own screen', () => {
  const ref = { current: null };
  const fallbackRender = (props) => (
    <RecoveryScreen {...props} ref={ref} className="mine" title="Ouch">
      <button>Load a save</button>
    </RecoveryScreen>
  );
  play({ fallbackRender }).report(new Error());
  expect([title(), choices()]).toEqual(['Ouch', ['Load a save', 'Try again']]);
  expect(ref.current).toHaveClass('rgi-recovery', 'mine');
});

it('works by gamepad above a modal layer and a mask, and gives the focus back', () => {
  const [onQuit, below] = [vi.fn(), vi.fn()];
  const Pause = () => (useInputMask(), useChord('Pad.South', below), null);
  const { rig, report } = play({ onQuit }, undefined, (ui) => (
    <>
      {ui}
      <InputLayer modal>
        <Pause />
      </InputLayer>
    </>
  ));
  const opener = addToPage('<input>');
  opener.focus();
  report(new Error());
  expect(screen.getByText('Try again')).toHaveFocus();
  const pad = rig.connectGamepad();
  pad.press('Pad.DPadRight');
  pad.press('Pad.South');
  expect([onQuit.mock.calls.length, below.mock.calls.length]).toEqual([1, 0]);
  expect(opener).toHaveFocus();
});

it('offers the report that an error carries as a download', async () => {
  const createUrl = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:report');
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  play().report(Object.assign(new EngineError('Boom'), { report: '{"a":1}' }));
  choose('Download report');
  expect(await createUrl.mock.calls[0][0].text()).toBe('{"a":1}');
  expect([click.mock.contexts[0].download, score()]).toEqual([
    'crash-report-unknown.json',
    undefined,
  ]);
  vi.restoreAllMocks();
});
