import { plugSimulatedPad } from '../support/simulated-pad.js';
import { frames } from '../support/story.js';

export async function tapSouth(times: number) {
  const pad = plugSimulatedPad();
  for (let step = 0; step < times * 2; step++) {
    await frames();
    pad.press('South', 1 - (step % 2));
  }
  await frames();
  pad.unplug();
}
