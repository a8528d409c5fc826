import { ActionPrompt, button, defineActionMap } from 'react-game-input';
import 'react-game-input/styles.css';

const world = defineActionMap('world', { open: button(['KeyE', 'Pad.West']) });

export const DoorHint = () => (
  <p>
    <ActionPrompt map={world} action="open" /> Open
  </p>
);
