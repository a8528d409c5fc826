import { StrictMode, version } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import 'react-game-input/styles.css';
import { Game } from './Game';

const root = document.getElementById('root')!;
const game = (
  <StrictMode>
    <Game />
  </StrictMode>
);
const isRendered = root.hasChildNodes();
document.title = `${isRendered ? 'Hydrated' : 'Rendered'} by React ${version}`;
if (isRendered) hydrateRoot(root, game);
else createRoot(root).render(game);
