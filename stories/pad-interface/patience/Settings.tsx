import { RadioGroup, Select, Slider, Switch } from 'radix-ui';
import { Sheet } from './Sheet.js';

export const DEFAULT_SETTINGS = { ranks: 7, cells: 2, felt: 'Moss', lightsPlaces: true };
export type Settings = typeof DEFAULT_SETTINGS;

interface SettingsProps {
  settings: Settings;
  onChange: (changes: Partial<Settings>) => void;
  onClose: () => void;
}

export function SettingsSheet({ settings, onChange, onClose }: SettingsProps) {
  const { ranks, cells, felt, lightsPlaces } = settings;
  return (
    <Sheet title="Settings" about="Changing the cards or the cells deals again." onClose={onClose}>
      <div className="setting">
        <span>Highest card: {ranks}</span>
        <Slider.Root
          className="slider"
          min={3}
          max={9}
          value={[ranks]}
          onValueChange={([it]) => onChange({ ranks: it })}
        >
          <Slider.Track className="track">
            <Slider.Range className="range" />
          </Slider.Track>
          <Slider.Thumb className="thumb" aria-label="Highest card" />
        </Slider.Root>
      </div>
      <div className="setting">
        <span>Free cells</span>
        <RadioGroup.Root
          className="radios"
          aria-label="Free cells"
          value={`${cells}`}
          onValueChange={(it) => onChange({ cells: +it })}
        >
          {['1', '2', '3'].map((count) => (
            <RadioGroup.Item key={count} className="rgi-button" value={count}>
              {count}
            </RadioGroup.Item>
          ))}
        </RadioGroup.Root>
      </div>
      <div className="setting">
        <span>Felt</span>
        <Select.Root value={felt} onValueChange={(it) => onChange({ felt: it })}>
          <Select.Trigger className="rgi-button" aria-label="Felt">
            <Select.Value />
            <Select.Icon>▾</Select.Icon>
          </Select.Trigger>
          <Select.Portal>
            <Select.Content
              className="rgi-surface patience-list"
              data-theme="dark"
              position="popper"
              sideOffset={6}
            >
              <Select.Viewport>
                {['Moss', 'Ocean', 'Wine'].map((name) => (
                  <Select.Item key={name} value={name}>
                    <Select.ItemText>{name}</Select.ItemText>
                  </Select.Item>
                ))}
              </Select.Viewport>
            </Select.Content>
          </Select.Portal>
        </Select.Root>
      </div>
      <div className="setting">
        <span>Show where a card fits</span>
        <Switch.Root
          className="switch"
          aria-label="Show where a card fits"
          checked={lightsPlaces}
          onCheckedChange={(it) => onChange({ lightsPlaces: it })}
        >
          <Switch.Thumb className="thumb" />
        </Switch.Root>
      </div>
      <button type="button" className="rgi-button" data-variant="primary" onClick={onClose}>
        Back
      </button>
    </Sheet>
  );
}
