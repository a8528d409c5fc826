import { useGamepads } from 'react-game-input';

export function PadList() {
  const pads = useGamepads();
  if (pads.length === 0) return <p>Press a button on a pad</p>;
  return pads.map(({ index, family }) => (
    <p key={index}>
      Pad {index + 1}: {family}
    </p>
  ));
}
