import { useState, type ComponentProps } from 'react';
import {
  CalibrationWizard,
  InputProvider,
  axis,
  defineActionMap,
  useActionSelector,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { Button, Card, Meter, Page, Readout } from '../support/index.js';
import { SimulatedWheel } from './SimulatedWheel.js';
import './devices.css';

const driving = defineActionMap('driving', {
  steer: axis(['Pad.LeftStickX', { negative: 'KeyA', positive: 'KeyD' }], { deadZone: 0.02 }),
  gas: axis(['Pad.RightTrigger', 'KeyW']),
  brake: axis(['Pad.LeftTrigger', 'KeyS']),
});

function Dashboard({ onCalibrate }: { onCalibrate: () => void }) {
  const [steer, gas, brake] = useActionSelector(
    driving,
    (actions) => [actions.steer.value, actions.gas.value, actions.brake.value] as const,
  );
  return (
    <Card title="What the game reads">
      <svg
        className="demo-wheel"
        viewBox="-50 -50 100 100"
        style={{ rotate: `${steer * 120}deg` }}
        aria-hidden
      >
        <circle r="44" />
        <circle r="6" />
        <path d="M-44 0H44M0 0V44" />
      </svg>
      <Readout label="Steering">{steer.toFixed(2)}</Readout>
      <Meter label="Accelerator" value={gas} />
      <Meter label="Brake" value={brake} />
      <Button primary onClick={onCalibrate}>
        Calibrate
      </Button>
    </Card>
  );
}

export function WheelDemo(props: ComponentProps<typeof CalibrationWizard>) {
  const [isCalibrating, setCalibrating] = useState(true);
  return (
    <InputProvider storageKey="wheel-demo">
      <Page
        title="Wheels and other unmapped pads"
        intro="The game binds only the standard layout. The wizard teaches it any other device, and the profile remembers."
      >
        <div className="demo-beside">
          {isCalibrating ? (
            <CalibrationWizard {...props} onClose={() => setCalibrating(false)} />
          ) : (
            <Dashboard onCalibrate={() => setCalibrating(true)} />
          )}
          <SimulatedWheel />
        </div>
      </Page>
    </InputProvider>
  );
}
