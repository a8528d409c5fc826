import { screen } from '@testing-library/react';
import { useState } from 'react';
import { renderToString } from 'react-dom/server';
import { OnScreenKeyboard } from 'react-game-input';
import { expect, it } from 'vitest';
import { Menu, play } from '../browser/pad-interface/helpers.js';

it.each(['text', 'email'])("types into a %s field in a game's own jsdom tests", (type) => {
  function Form() {
    const [name, setName] = useState('');
    return (
      <Menu>
        <input type={type} maxLength={2} value={name} onChange={(e) => setName(e.target.value)} />
        <output>{name}</output>
        <OnScreenKeyboard />
      </Menu>
    );
  }
  const { tap } = play(<Form />);
  tap('South', 'South', 'DPadRight', 'South', 'DPadRight', 'South');
  expect(screen.getByRole('status').textContent).toBe('gh');
  tap('West', 'South');
  expect(screen.getByRole('status').textContent).toBe('gj');
});

it('renders nothing on a server', () => {
  expect(renderToString(<OnScreenKeyboard />)).toBe('');
});

it('names a prop that it does not have', () => {
  expect(() => renderToString(<OnScreenKeyboard onopen={() => {}} />)).toThrow(
    'Did you mean "onOpen"?',
  );
});
