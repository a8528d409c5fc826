import { act, fireEvent, screen } from '@testing-library/react';
import {
  CalibrationWizard,
  EngineError,
  EngineErrorBoundary,
  RemapPanel,
  useEngineError,
} from 'react-game-input';
import { describe, expect, it } from 'vitest';
import { renderGame } from '../react/helpers.js';
import { flight, memoryStorage, remapping, slot } from './helpers.js';

describe('a pad that drops', () => {
  it('cancels the capture, so the press that brings it back is not bound', () => {
    const { rig, startCapture, getState, storage } = remapping();
    const pad = rig.connectGamepad();
    startCapture(slot('bomb', 'gamepad'));
    pad.disconnect();
    rig.connectGamepad().tap('Pad.North');
    expect([getState().outcome, storage.items.size]).toEqual([{ type: 'canceled' }, 0]);
  });

  it.each([
    ['of a key', 'keyboard', 0],
    ["of another player's", 'gamepad', 1],
  ])('leaves a capture %s alone', (_, device, dropped) => {
    const { rig, startCapture, getState } = remapping({ player: 0 });
    const pads = [rig.connectGamepad(), rig.connectGamepad()];
    for (const pad of pads) pad.tap('Pad.North');
    startCapture(slot('bomb', device));
    pads[dropped].disconnect();
    expect(getState().capture?.status).toBe('listening');
  });
});

describe("a boundary's screen", () => {
  function interruptible(ui) {
    const handles = [];
    const Reporter = () => void handles.push(useEngineError());
    const storage = memoryStorage();
    const { rig } = renderGame(
      <EngineErrorBoundary>
        <Reporter />
        {ui}
      </EngineErrorBoundary>,
      { storage, onError() {} },
    );
    const interrupt = () =>
      act(() => void handles[0].report(new EngineError('No network', { code: 'offline' })));
    return { rig, storage, interrupt };
  }

  it('cancels a capture', () => {
    const { rig, storage, interrupt } = interruptible(<RemapPanel maps={[flight]} />);
    fireEvent.click(screen.getByRole('button', { name: /^Drop bomb, Primary/ }));
    interrupt();
    rig.tap('KeyX');
    expect(storage.items.size).toBe(0);
    expect(screen.getByText('Nothing was changed.')).toBeInTheDocument();
  });

  it('keeps the calibration wizard from learning what is pressed for it', () => {
    const { rig, interrupt } = interruptible(<CalibrationWizard />);
    const wheel = rig.connectGamepad({ id: 'Wheel', mapping: '', buttons: 2, axes: [0] });
    fireEvent.click(screen.getByRole('button', { name: /^Wheel and pedals/ }));
    rig.advance(20);
    interrupt();
    for (const value of [0.8, 0]) {
      wheel.move('Pad.Axis0', value);
      rig.advance(500);
    }
    expect(document.querySelector('progress').value).toBe(0);
  });
});
