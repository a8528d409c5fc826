import { ARROWS, defineActionMap, useActionSelector, useTilt, vector } from 'react-game-input';

const table = defineActionMap('table', { lean: vector(['Tilt.Lean', ARROWS]) });

export function Table() {
  const { status, request } = useTilt({ range: 20 });
  const x = useActionSelector(table, ({ lean }) => lean.x.toFixed(1));
  if (status === 'prompt') return <button onClick={request}>Allow tilt</button>;
  return <p>Leaning by {x}</p>;
}
