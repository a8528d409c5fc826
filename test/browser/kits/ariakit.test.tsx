import * as Kit from '@ariakit/react';
import { FRUIT, POPUP, SHEET, STACK, testKit } from './cases.js';

// Ariakit has no slider.
testKit({
  Dropdown: ({ log }) => (
    <Kit.MenuProvider>
      <Kit.MenuButton>Fruit</Kit.MenuButton>
      <Kit.Menu style={POPUP}>
        {FRUIT.map((name) => (
          <Kit.MenuItem key={name} onClick={() => log(name)}>
            {name}
          </Kit.MenuItem>
        ))}
      </Kit.Menu>
    </Kit.MenuProvider>
  ),
  Select: ({ log }) => (
    <Kit.SelectProvider defaultValue="Apple" setValue={log}>
      <Kit.Select name="fruit" aria-label="Fruit" />
      <Kit.SelectPopover style={POPUP}>
        {FRUIT.map((name) => (
          <Kit.SelectItem key={name} value={name} />
        ))}
      </Kit.SelectPopover>
    </Kit.SelectProvider>
  ),
  Combobox: ({ log }) => (
    <Kit.ComboboxProvider setSelectedValue={log}>
      <Kit.Combobox name="fruit" aria-label="Fruit" />
      <Kit.ComboboxPopover style={POPUP}>
        {FRUIT.map((name) => (
          <Kit.ComboboxItem key={name} value={name} />
        ))}
      </Kit.ComboboxPopover>
    </Kit.ComboboxProvider>
  ),
  Dialog: ({ name, children }) => (
    <Kit.DialogProvider>
      <Kit.DialogDisclosure>{name}</Kit.DialogDisclosure>
      <Kit.Dialog style={SHEET} unmountOnHide>
        <div style={STACK}>{children}</div>
      </Kit.Dialog>
    </Kit.DialogProvider>
  ),
  Tabs: () => (
    <Kit.TabProvider selectOnMove={false}>
      <Kit.TabList>
        {FRUIT.map((name) => (
          <Kit.Tab key={name}>{name}</Kit.Tab>
        ))}
      </Kit.TabList>
      {FRUIT.map((name) => (
        <Kit.TabPanel key={name}>About {name}</Kit.TabPanel>
      ))}
    </Kit.TabProvider>
  ),
  Switch: ({ log }) => (
    <Kit.CheckboxProvider defaultValue={false} setValue={log}>
      <Kit.Checkbox render={<button type="button" aria-label="Music" />}>Music</Kit.Checkbox>
    </Kit.CheckboxProvider>
  ),
  Radios: ({ log }) => (
    <Kit.RadioProvider defaultValue="Apple" setValue={log}>
      <Kit.RadioGroup style={STACK}>
        {FRUIT.map((name) => (
          <label key={name}>
            <Kit.Radio value={name} />
            {name}
          </label>
        ))}
      </Kit.RadioGroup>
    </Kit.RadioProvider>
  ),
});
