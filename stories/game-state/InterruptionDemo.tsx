import { useEffect, useState } from 'react';
import { useInterruption } from 'react-game-input';
import { Arena } from '../recovery/Arena.js';
import { LoseContext } from '../recovery/Triggers.js';
import { Readout } from '../support/index.js';

function Clock() {
  const [tenths, setTenths] = useState(0);
  const interruption = useInterruption();
  useEffect(() => {
    if (interruption) return undefined;
    const timer = setInterval(() => setTenths((old) => old + 1), 100);
    return () => clearInterval(timer);
  }, [interruption]);
  return (
    <Readout label="Clock" style={{ color: 'white' }}>
      {(tenths / 10).toFixed(1)} s{interruption && `, stopped by ${interruption.code}`}
    </Readout>
  );
}

export const InterruptionDemo = () => (
  <Arena
    title="useInterruption"
    intro="The clock runs on setInterval, which no boundary can pause. It stops itself while the context is lost."
  >
    <LoseContext />
    <Clock />
  </Arena>
);
