import { useLastDevice } from 'react-game-input';

export function DeviceInUse() {
  const { device, family } = useLastDevice();
  if (!device) return <p>Press anything</p>;
  return <p>Playing by {family ? `${family} pad` : device}</p>;
}
