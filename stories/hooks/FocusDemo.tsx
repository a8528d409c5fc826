import { useRef } from 'react';
import { InputProvider, useInputFocus } from 'react-game-input';
import { Field, Overlay, Page, Stage } from '../support/index.js';
import { Walker } from './Walker.js';

export function ClickToPlay() {
  const focused = useInputFocus();
  return focused ? null : <Overlay>Click to play</Overlay>;
}

export function FocusDemo() {
  const stage = useRef<HTMLDivElement>(null);
  return (
    <Page
      title="useInputFocus"
      intro="Click the garden to give it the keyboard. Click anywhere else, and the overlay returns."
      hints={{ Move: ['W', 'A', 'S', 'D'], Plant: ['Space'] }}
    >
      <InputProvider target={stage} storageKey={null}>
        <Stage ref={stage}>
          <Walker />
          <ClickToPlay />
        </Stage>
      </InputProvider>
      <Field label="Something else to focus" />
    </Page>
  );
}
