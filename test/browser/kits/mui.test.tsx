import * as Mui from '@mui/material';
import { useState } from 'react';
import { FRUIT, STACK, testKit } from './cases.js';

function Dropdown({ log }) {
  const [anchor, setAnchor] = useState(null);
  const close = () => setAnchor(null);
  return (
    <>
      <Mui.Button onClick={(event) => setAnchor(event.currentTarget)}>Fruit</Mui.Button>
      <Mui.Menu open={!!anchor} anchorEl={anchor} onClose={close}>
        {FRUIT.map((name) => (
          <Mui.MenuItem key={name} onClick={() => (log(name), close())}>
            {name}
          </Mui.MenuItem>
        ))}
      </Mui.Menu>
    </>
  );
}

function Dialog({ name, children }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Mui.Button onClick={() => setOpen(true)}>{name}</Mui.Button>
      <Mui.Dialog open={isOpen} onClose={() => setOpen(false)}>
        <Mui.DialogContent style={STACK}>{children}</Mui.DialogContent>
      </Mui.Dialog>
    </>
  );
}

function Tabs() {
  const [tab, setTab] = useState('Apple');
  return (
    <Mui.Tabs value={tab} onChange={(_, value) => setTab(value)}>
      {FRUIT.map((name) => (
        <Mui.Tab key={name} value={name} label={name} />
      ))}
    </Mui.Tabs>
  );
}

testKit({
  Dropdown,
  Dialog,
  Tabs,
  Select: ({ log }) => (
    <Mui.Select defaultValue="Apple" onChange={(event) => log(event.target.value)}>
      {FRUIT.map((name) => (
        <Mui.MenuItem key={name} value={name}>
          {name}
        </Mui.MenuItem>
      ))}
    </Mui.Select>
  ),
  Combobox: ({ log }) => (
    <Mui.Autocomplete
      options={FRUIT}
      fullWidth
      onChange={(_, value) => log(value)}
      renderInput={(props) => <Mui.TextField {...props} label="Fruit" />}
    />
  ),
  Slider: ({ log }) => (
    <Mui.Slider
      aria-label="Volume"
      defaultValue={20}
      step={10}
      onChange={(_, value) => log(value)}
    />
  ),
  Switch: ({ log }) => <Mui.Switch onChange={(_, value) => log(value)} />,
  Radios: ({ log }) => (
    <Mui.RadioGroup defaultValue="Apple" onChange={(_, value) => log(value)}>
      {FRUIT.map((name) => (
        <Mui.FormControlLabel key={name} value={name} label={name} control={<Mui.Radio />} />
      ))}
    </Mui.RadioGroup>
  ),
});
