import { ActionPrompt, InputProvider } from 'react-game-input';
import { Game } from '../Game';
import { flight } from '../maps';

/** A server component, which reads a map and hands it to one of the package's components. */
export default function Page() {
  return (
    <main>
      <h1>{Object.keys(flight.actions).length} actions</h1>
      <InputProvider storageKey="flight">
        <ActionPrompt map={flight} action="fire" data-testid="server-prompt" />
      </InputProvider>
      <Game />
    </main>
  );
}
