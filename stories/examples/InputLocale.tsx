import { InputLocale, RemapPanel, button, defineActionMap } from 'react-game-input';
import { de } from 'react-game-input/locales/de';
import 'react-game-input/styles.css';

const hero = defineActionMap('hero', { jump: button('Space') });
const labels = { 'maps.hero': 'Held', 'hero.jump': 'Springen' };

export const Controls = () => (
  <InputLocale locale={de} labels={labels}>
    <RemapPanel maps={[hero]} />
  </InputLocale>
);
