import { ControllerDiagram, button, defineActionMap, vector } from 'react-game-input';
import 'react-game-input/styles.css';

const hero = defineActionMap('hero', {
  move: vector('Pad.LeftStick'),
  jump: button('Pad.South'),
  fire: button('Pad.RightTrigger'),
});

export const Help = () => <ControllerDiagram maps={[hero]} />;
