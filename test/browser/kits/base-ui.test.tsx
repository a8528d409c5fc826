import {
  Combobox,
  Dialog,
  Menu,
  Radio,
  RadioGroup,
  Select,
  Slider,
  Switch,
  Tabs,
} from '@base-ui/react';
import { FRUIT, POPUP, SHEET, STACK, testKit } from './cases.js';

testKit({
  Dropdown: ({ log }) => (
    <Menu.Root>
      <Menu.Trigger>Fruit</Menu.Trigger>
      <Menu.Portal>
        <Menu.Positioner>
          <Menu.Popup style={POPUP}>
            {FRUIT.map((name) => (
              <Menu.Item key={name} onClick={() => log(name)}>
                {name}
              </Menu.Item>
            ))}
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  ),
  Select: ({ log }) => (
    <Select.Root defaultValue="Apple" onValueChange={log}>
      <Select.Trigger aria-label="Fruit">
        <Select.Value />
      </Select.Trigger>
      <Select.Portal>
        <Select.Positioner>
          <Select.Popup style={POPUP}>
            <Select.List>
              {FRUIT.map((name) => (
                <Select.Item key={name} value={name}>
                  <Select.ItemText>{name}</Select.ItemText>
                </Select.Item>
              ))}
            </Select.List>
          </Select.Popup>
        </Select.Positioner>
      </Select.Portal>
    </Select.Root>
  ),
  Combobox: ({ log }) => (
    <Combobox.Root items={FRUIT} onValueChange={log}>
      <Combobox.Input aria-label="Fruit" />
      <Combobox.Portal>
        <Combobox.Positioner>
          <Combobox.Popup style={POPUP}>
            <Combobox.List>
              {(name) => (
                <Combobox.Item key={name} value={name}>
                  {name}
                </Combobox.Item>
              )}
            </Combobox.List>
          </Combobox.Popup>
        </Combobox.Positioner>
      </Combobox.Portal>
    </Combobox.Root>
  ),
  Dialog: ({ name, children }) => (
    <Dialog.Root>
      <Dialog.Trigger>{name}</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Backdrop />
        <Dialog.Popup style={SHEET}>
          <div style={STACK}>{children}</div>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  ),
  Tabs: () => (
    <Tabs.Root defaultValue="Apple">
      <Tabs.List>
        {FRUIT.map((name) => (
          <Tabs.Tab key={name} value={name}>
            {name}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {FRUIT.map((name) => (
        <Tabs.Panel key={name} value={name}>
          About {name}
        </Tabs.Panel>
      ))}
    </Tabs.Root>
  ),
  Slider: ({ log }) => (
    <Slider.Root defaultValue={20} step={10} onValueChange={log}>
      <Slider.Control style={{ width: 200 }}>
        <Slider.Track style={{ height: 20 }}>
          <Slider.Thumb aria-label="Volume" style={{ width: 20, height: 20 }} />
        </Slider.Track>
      </Slider.Control>
    </Slider.Root>
  ),
  Switch: ({ log }) => <Switch.Root onCheckedChange={log}>Music</Switch.Root>,
  Radios: ({ log }) => (
    <RadioGroup defaultValue="Apple" onValueChange={log} style={STACK}>
      {FRUIT.map((name) => (
        <Radio.Root key={name} value={name}>
          {name}
        </Radio.Root>
      ))}
    </RadioGroup>
  ),
});
