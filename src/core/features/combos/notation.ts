import { bindingError } from '../../support/binding-error.js';
import { DEV } from '../../support/dev.js';
import { lastOf } from '../../support/lists.js';
import { sidesOfDigit } from './directions.js';
import { stepError } from './step-error.js';

/** A motion for a player who faces right, with each direction as its sides. */
export interface Motion {
  /** The ways to do it: one, or for a circle one from each side in each sense. */
  readonly paths: readonly (readonly number[])[];
  /** Its first direction must be held. */
  readonly isCharge: boolean;
  /** The number of its directions, by which the longest wins. */
  readonly length: number;
  /** The default time limit, in ms. */
  readonly within: number;
}

const WITHIN_MS = 250;
const CIRCLE = [6, 3, 2, 1, 4, 7, 8, 9];

/** Three quarters of a turn visit all four sides. Only a strict one needs the diagonals too. */
function circle(isStrict: boolean): Motion {
  const paths = [0, 2, 4, 6].flatMap((start) =>
    [1, 7].map((sense) =>
      (isStrict ? [0, 1, 2, 3, 4, 5, 6] : [0, 2, 4, 6]).map((step) =>
        sidesOfDigit(CIRCLE[(start + step * sense) % 8]!),
      ),
    ),
  );
  return { paths, isCharge: false, length: 7, within: 2 * WITHIN_MS };
}

/** Reads numpad notation: `236`, `66`, `[4]6`, `360`. */
export function parseMotion(text: string, isStrict = false): Motion {
  const steps = typeof text === 'string' && text.match(/\[[^\]]*\]?|\S/g);
  if (!steps) {
    const problem = DEV
      ? `${JSON.stringify(text)} is no motion. Write numpad directions in a string, such as "236".`
      : '';
    throw bindingError('invalid-binding', problem);
  }
  if (steps.join('') === '360') return circle(isStrict);
  const path: number[] = [];
  steps.forEach((step, index) => {
    const fail = (problem: string) => stepError(`the motion "${text}"`, index, problem);
    if (step.startsWith('[')) {
      if (!/^\[[1-46-9]\]$/.test(step) || index || steps.length < 2)
        throw fail(`"${step}" is no charge. Put one direction in brackets first, as in "[4]6".`);
    } else if (!/[1-9]/.test(step)) {
      throw fail(
        `"${step}" is no direction. Use 1 to 9 as on a numeric keypad, or "360" alone. A button goes in the option "button".`,
      );
    }
    const sides = sidesOfDigit(+step.replace(/\D/g, ''));
    if (sides === lastOf(path)) {
      if (!sides) throw fail('The centre cannot follow itself. Write one 5.');
      // The same direction twice is a double tap, through the centre.
      path.push(0);
    }
    path.push(sides);
  });
  const { length } = steps;
  const isCharge = steps[0].length > 1;
  return { paths: [path], isCharge, length, within: WITHIN_MS * Math.ceil(length / 3) };
}
