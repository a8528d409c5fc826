import { Dialog, DropdownMenu, RadioGroup, Select, Slider, Switch, Tabs } from 'radix-ui';
import { FRUIT, POPUP, SHEET, STACK, testKit } from './cases.js';

// Radix has no combobox but its select.
testKit({
  Dropdown: ({ log }) => (
    <DropdownMenu.Root>
      <DropdownMenu.Trigger>Fruit</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content style={POPUP}>
          {FRUIT.map((name) => (
            <DropdownMenu.Item key={name} onSelect={() => log(name)}>
              {name}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  ),
  Select: ({ log }) => (
    <Select.Root defaultValue="Apple" onValueChange={log}>
      <Select.Trigger aria-label="Fruit">
        <Select.Value />
      </Select.Trigger>
      <Select.Portal>
        <Select.Content style={POPUP}>
          <Select.Viewport>
            {FRUIT.map((name) => (
              <Select.Item key={name} value={name}>
                <Select.ItemText>{name}</Select.ItemText>
              </Select.Item>
            ))}
          </Select.Viewport>
        </Select.Content>
      </Select.Portal>
    </Select.Root>
  ),
  Dialog: ({ name, children }) => (
    <Dialog.Root>
      <Dialog.Trigger>{name}</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay />
        <Dialog.Content style={SHEET} aria-describedby={undefined}>
          <Dialog.Title>Title</Dialog.Title>
          <div style={STACK}>{children}</div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  ),
  Tabs: () => (
    <Tabs.Root defaultValue="Apple" activationMode="manual">
      <Tabs.List>
        {FRUIT.map((name) => (
          <Tabs.Trigger key={name} value={name}>
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {FRUIT.map((name) => (
        <Tabs.Content key={name} value={name}>
          About {name}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  ),
  Slider: ({ log }) => (
    <Slider.Root
      defaultValue={[20]}
      step={10}
      onValueChange={([value]) => log(value)}
      style={{ position: 'relative', display: 'flex', width: 200, height: 20 }}
    >
      <Slider.Track style={{ flex: 1 }} />
      <Slider.Thumb aria-label="Volume" style={{ display: 'block', width: 20, height: 20 }} />
    </Slider.Root>
  ),
  Switch: ({ log }) => <Switch.Root onCheckedChange={log}>Music</Switch.Root>,
  Radios: ({ log }) => (
    <RadioGroup.Root defaultValue="Apple" onValueChange={log} style={STACK}>
      {FRUIT.map((name) => (
        <RadioGroup.Item key={name} value={name}>
          {name}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  ),
});
