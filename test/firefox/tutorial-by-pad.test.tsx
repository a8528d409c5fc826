import { testTutorialByPad } from '../support/tutorial-by-pad.js';
import { plugRealPad } from './real-pad.js';

testTutorialByPad(async (id, { mapping, ...counts }) => {
  const { press, release, moveAxis } = await plugRealPad({ id, standard: !!mapping, ...counts });
  return { moveAxis, setButton: (index, value) => (value ? press(index) : release(index)) };
});
