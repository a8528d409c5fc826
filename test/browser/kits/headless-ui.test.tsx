import * as UI from '@headlessui/react';
import { useState } from 'react';
import { FRUIT, POPUP, SHEET, STACK, testKit } from './cases.js';

// Headless UI has no slider.
testKit({
  Dropdown: ({ log }) => (
    <UI.Menu>
      <UI.MenuButton>Fruit</UI.MenuButton>
      <UI.MenuItems anchor="bottom start" style={POPUP}>
        {FRUIT.map((name) => (
          <UI.MenuItem key={name} as="div" onClick={() => log(name)}>
            {name}
          </UI.MenuItem>
        ))}
      </UI.MenuItems>
    </UI.Menu>
  ),
  Select: ({ log }) => (
    <UI.Listbox name="fruit" defaultValue="Apple" onChange={log}>
      <UI.ListboxButton>Fruit</UI.ListboxButton>
      <UI.ListboxOptions anchor="bottom start" style={POPUP}>
        {FRUIT.map((name) => (
          <UI.ListboxOption key={name} value={name}>
            {name}
          </UI.ListboxOption>
        ))}
      </UI.ListboxOptions>
    </UI.Listbox>
  ),
  Combobox: ({ log }) => (
    <UI.Combobox name="fruit" onChange={(value) => value && log(value)}>
      <UI.ComboboxInput aria-label="Fruit" />
      <UI.ComboboxOptions anchor="bottom start" style={POPUP}>
        {FRUIT.map((name) => (
          <UI.ComboboxOption key={name} value={name}>
            {name}
          </UI.ComboboxOption>
        ))}
      </UI.ComboboxOptions>
    </UI.Combobox>
  ),
  Dialog: function Dialog({ name, children }) {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <UI.Button onClick={() => setOpen(true)}>{name}</UI.Button>
        <UI.Dialog open={isOpen} onClose={setOpen}>
          <UI.DialogPanel style={SHEET}>
            <div style={STACK}>{children}</div>
          </UI.DialogPanel>
        </UI.Dialog>
      </>
    );
  },
  Tabs: () => (
    <UI.TabGroup manual>
      <UI.TabList>
        {FRUIT.map((name) => (
          <UI.Tab key={name}>{name}</UI.Tab>
        ))}
      </UI.TabList>
      <UI.TabPanels>
        {FRUIT.map((name) => (
          <UI.TabPanel key={name}>About {name}</UI.TabPanel>
        ))}
      </UI.TabPanels>
    </UI.TabGroup>
  ),
  Switch: ({ log }) => (
    <UI.Switch name="music" defaultChecked={false} onChange={log}>
      Music
    </UI.Switch>
  ),
  Radios: ({ log }) => (
    <UI.RadioGroup name="fruit" defaultValue="Apple" onChange={log} style={STACK}>
      {FRUIT.map((name) => (
        <UI.Radio key={name} value={name}>
          {name}
        </UI.Radio>
      ))}
    </UI.RadioGroup>
  ),
});
