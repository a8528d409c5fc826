import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { Game } from './Game';

console.log(
  renderToString(
    <StrictMode>
      <Game />
    </StrictMode>,
  ),
);
