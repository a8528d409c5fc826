import { onTestFinished } from 'vitest';
import { plugSimulatedPad } from '../../support/simulated-pad.js';
import { testTutorialByPad } from '../../support/tutorial-by-pad.js';

testTutorialByPad(async (id, layout) => {
  const pad = plugSimulatedPad(id, layout);
  onTestFinished(() => pad.unplug());
  return pad;
});
