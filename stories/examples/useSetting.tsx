import { defineSetting, useSetting } from 'react-game-input';

const volume = defineSetting('volume', { default: 80, min: 0, max: 100, step: 5, unit: '%' });

export function Volume() {
  const [value, setValue] = useSetting(volume);
  return (
    <label>
      Volume: {value}%
      <input
        type="range"
        step={5}
        value={value}
        onChange={(event) => setValue(event.target.valueAsNumber)}
      />
    </label>
  );
}
