import { useState } from 'react';
import { useActionMap, type ActionEvent } from 'react-game-input';
import { Card, Note } from '../support/index.js';
import { fighter } from './fighter.js';
import { Notation } from './Notation.js';

interface Line {
  id: number;
  digit: number;
  buttons: string;
  time: number;
}

const side = (value: number) => (Math.abs(value) < 0.4 ? 0 : Math.sign(value));

/** The latest directions and buttons, newest first, each with how long it lasted. */
export function InputHistory() {
  const [lines, setLines] = useState<Line[]>([]);
  const add = (time: number, buttons: string, turnedTo?: number) =>
    setLines((old) => {
      const { id = 0, digit = 5 } = old[0] ?? {};
      if (turnedTo === digit) return old;
      return [{ id: id + 1, digit: turnedTo ?? digit, buttons, time }, ...old.slice(0, 11)];
    });
  const press = (buttons: string) => (event: ActionEvent) => add(event.time, buttons);
  useActionMap(fighter, {
    onChange: { move: ({ x, y, time }) => add(time, '', 5 + side(x) - 3 * side(y)) },
    onPress: { punch: press('P'), kick: press('K'), grab: press('PK') },
  });

  return (
    <Card title="Input history" className="demo-card dojo-history">
      {lines.length === 0 && <Note>Nothing yet.</Note>}
      <ol>
        {lines.map(({ id, digit, buttons, time }, row) => (
          <li key={id}>
            <Notation text={digit + buttons} />
            {row > 0 && <small>{Math.min(999, Math.round(lines[row - 1]!.time - time))} ms</small>}
          </li>
        ))}
      </ol>
    </Card>
  );
}
