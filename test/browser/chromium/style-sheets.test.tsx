/* oxlint-disable react/jsx-key -- each scene is rendered alone */
import { act, fireEvent, render, screen } from '@testing-library/react';
import { useRef } from 'react';
import * as input from 'react-game-input';
import { createTestInput } from 'react-game-input/testing';
import { expect, onTestFinished, test } from 'vitest';
import { page } from 'vitest/browser';
import { frames } from '../../support/driver.js';

const SHEETS = import.meta.glob('../../../src/components/styles{,/*}.css', {
  query: '?inline',
  import: 'default',
  eager: true,
});
const sheet = (name) => SHEETS[`../../../src/components/${name}.css`];

const map = input.defineActionMap('hero', {
  move: input.vector('Pad.LeftStick'),
  jump: input.button(['Space', 'Pad.South']),
});
const controls = (
  <>
    <input.TouchStick map={map} action="move" />
    <input.TouchButton map={map} action="jump" />
  </>
);
const panel = <input.RemapPanel maps={[map]} touchControls={controls} onClose={() => {}} />;
const click =
  (...names) =>
  () =>
    names.forEach((name) =>
      fireEvent.click(screen.queryByRole('tab', { name }) ?? screen.getByRole('button', { name })),
    );
const type = (pad) => (screen.getByRole('textbox').focus(), act(() => pad.tap('Pad.South')));
function Field() {
  const ref = useRef(null);
  input.useMenuNavigation(ref);
  return (
    <div ref={ref}>
      <input />
      <input.OnScreenKeyboard />
    </div>
  );
}

function Hints() {
  input.useActionMap(map);
  return <input.ActionHints maps={[map]} />;
}

const SCENES = [
  ['action-hints', '.rgi-hints li', <Hints />],
  ['action-prompt', '.rgi-prompt', <input.ActionPrompt map={map} action="jump" />],
  [
    'calibration-wizard',
    '.rgi-calibration-layouts',
    <input.CalibrationWizard onClose={() => {}} />,
  ],
  ['calibration-wizard', 'progress', <input.CalibrationWizard />, click(/^Wheel and/)],
  ['controller-diagram', '.rgi-diagram', <input.ControllerDiagram maps={[map]} />],
  [
    'engine-error-boundary',
    '.rgi-recovery',
    <input.RecoveryScreen error={new input.EngineError('No')} kind="crash" retry={() => {}} />,
  ],
  ['on-screen-keyboard', '.rgi-osk', <Field />, type],
  ['remap-panel', '.rgi-remap-options', panel, click('Gamepad', 'Options for Move')],
  ['remap-panel', '.rgi-remap-dialog', panel, click('Settings', 'Reset all')],
  ['remap-panel', '.rgi-calibration', panel, click('Gamepad', 'Calibrate')],
  ['remap-panel', '.rgi-touch-editor', panel, click('Touch', 'Edit layout')],
  ['touch-controls', '.rgi-touch', controls],
  [
    'touch-layout-editor',
    '.rgi-touch-tools',
    <input.TouchLayoutEditor>{controls}</input.TouchLayoutEditor>,
  ],
  ['virtual-cursor', '.rgi-cursor', <input.VirtualCursor />],
];

/** Every computed style of everything that is shown, with these sheets on the page in this order. */
function stylesWith(...sheets) {
  const style = document.head.appendChild(document.createElement('style'));
  style.textContent = `${sheets.join('\n')} * { transition: none !important; animation: none !important }`;
  const found = [...document.querySelectorAll('main *')].flatMap((element) =>
    [...element.computedStyleMap()].map(
      ([name, value]) =>
        `${element.localName}.${element.classList.value} ${name}: ${[...value].join()}`,
    ),
  );
  style.remove();
  return new Set(found);
}

test.each(SCENES)(
  'styles/%s.css draws %s as styles.css does, alone or before any other',
  async (name, shown, ui, prepare) => {
    const rig = createTestInput();
    onTestFinished(() => rig.dispose());
    render(
      <input.InputProvider manager={rig.manager}>
        <main>{ui}</main>
      </input.InputProvider>,
    );
    rig.connectGamepad({ id: 'Wheel', mapping: '' });
    const pad = rig.connectGamepad();
    await frames();
    prepare?.(pad);
    await frames();
    expect(document.querySelector(shown)).not.toBeNull();
    const own = sheet(`styles/${name as string}`);
    const others = Object.entries(SHEETS)
      .filter(([path]) => /styles\/(?!remap)/.test(path))
      .map(([, css]) => css);
    for (const size of [
      [1280, 800],
      [320, 480],
    ]) {
      await page.viewport(...size);
      const whole = stylesWith(sheet('styles'));
      const differences = (...sheets) =>
        [...stylesWith(...sheets)].filter((one) => !whole.has(one));
      expect(differences(own)).toEqual([]);
      expect(differences(own, ...others, sheet('styles/action-prompt'))).toEqual([]);
    }
  },
);
