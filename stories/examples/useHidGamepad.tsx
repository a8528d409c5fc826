import { useHidGamepad } from 'react-game-input/hid';

export function Battery() {
  const { status, request, battery } = useHidGamepad();
  if (status === 'prompt' || status === 'denied')
    return <button onClick={request}>Choose a pad</button>;
  return battery && <meter aria-label="Battery" value={battery.level} />;
}
