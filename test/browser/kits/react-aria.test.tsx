import * as Aria from 'react-aria-components';
import { FRUIT, POPUP, SHEET, STACK, testKit } from './cases.js';

const options = (
  <Aria.Popover style={POPUP}>
    <Aria.ListBox>
      {FRUIT.map((name) => (
        <Aria.ListBoxItem key={name} id={name}>
          {name}
        </Aria.ListBoxItem>
      ))}
    </Aria.ListBox>
  </Aria.Popover>
);

testKit({
  Dropdown: ({ log }) => (
    <Aria.MenuTrigger>
      <Aria.Button>Fruit</Aria.Button>
      <Aria.Popover style={POPUP}>
        <Aria.Menu onAction={log}>
          {FRUIT.map((name) => (
            <Aria.MenuItem key={name} id={name}>
              {name}
            </Aria.MenuItem>
          ))}
        </Aria.Menu>
      </Aria.Popover>
    </Aria.MenuTrigger>
  ),
  Select: ({ log }) => (
    <Aria.Select aria-label="Fruit" defaultValue="Apple" onChange={log}>
      <Aria.Button>
        <Aria.SelectValue />
      </Aria.Button>
      {options}
    </Aria.Select>
  ),
  Combobox: ({ log }) => (
    <Aria.ComboBox aria-label="Fruit" onChange={(value) => value && log(value)}>
      <Aria.Input />
      <Aria.Button>Show</Aria.Button>
      {options}
    </Aria.ComboBox>
  ),
  Dialog: ({ name, children }) => (
    <Aria.DialogTrigger>
      <Aria.Button>{name}</Aria.Button>
      <Aria.ModalOverlay>
        <Aria.Modal style={SHEET}>
          <Aria.Dialog aria-label="Title" style={STACK}>
            {children}
          </Aria.Dialog>
        </Aria.Modal>
      </Aria.ModalOverlay>
    </Aria.DialogTrigger>
  ),
  Tabs: () => (
    <Aria.Tabs keyboardActivation="manual">
      <Aria.TabList aria-label="Fruit" style={{ display: 'flex', gap: 8 }}>
        {FRUIT.map((name) => (
          <Aria.Tab key={name} id={name}>
            {name}
          </Aria.Tab>
        ))}
      </Aria.TabList>
      {FRUIT.map((name) => (
        <Aria.TabPanel key={name} id={name}>
          About {name}
        </Aria.TabPanel>
      ))}
    </Aria.Tabs>
  ),
  Slider: ({ log }) => (
    <Aria.Slider aria-label="Volume" defaultValue={20} step={10} onChange={log}>
      <Aria.SliderTrack style={{ width: 200, height: 20 }}>
        <Aria.SliderThumb style={{ width: 20, height: 20, top: '50%' }} />
      </Aria.SliderTrack>
    </Aria.Slider>
  ),
  Switch: ({ log }) => <Aria.Switch onChange={log}>Music</Aria.Switch>,
  Radios: ({ log }) => (
    <Aria.RadioGroup aria-label="Fruit" defaultValue="Apple" onChange={log} style={STACK}>
      {FRUIT.map((name) => (
        <Aria.Radio key={name} value={name}>
          {name}
        </Aria.Radio>
      ))}
    </Aria.RadioGroup>
  ),
});
