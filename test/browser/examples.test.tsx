import { render } from '@testing-library/react';
import { StrictMode, type ComponentType } from 'react';
import { InputProvider } from 'react-game-input';
import { expect, it, vi } from 'vitest';

const examples = import.meta.glob<Record<string, ComponentType>>('../../stories/examples/*.tsx', {
  eager: true,
});

it.each(Object.keys(examples))('%s runs with no error or warning', async (path) => {
  const complain = vi.fn();
  using _errors = vi.spyOn(console, 'error').mockImplementation(complain);
  using _warnings = vi.spyOn(console, 'warn').mockImplementation(complain);
  const [Example] = Object.values(examples[path]);
  render(
    <StrictMode>
      {path.includes('GameShell') ? (
        <Example />
      ) : (
        <InputProvider storageKey={null} onError={complain}>
          <Example />
        </InputProvider>
      )}
    </StrictMode>,
  );
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  expect(complain.mock.calls).toEqual([]);
});
