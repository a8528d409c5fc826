import { render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { InputProvider } from 'react-game-input';
import { createTestInput } from 'react-game-input/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AdventureDemo } from '../../stories/recipes/AdventureDemo.js';
import { PLACES } from '../../stories/recipes/Shore.js';

const heroX = () => Number(/[\d.]+/.exec(screen.getByTestId('hero').getAttribute('transform'))[0]);
const caption = () => document.querySelector('.recipe-caption');
const pocket = () => screen.getByLabelText('Pocket').textContent;

function play() {
  // The page takes the keyboard as it opens, which jsdom cannot do.
  const focus = vi.spyOn(window, 'focus').mockImplementation(() => {});
  onTestFinished(() => focus.mockRestore());
  const rig = createTestInput();
  onTestFinished(rig.dispose);
  render(
    <StrictMode>
      <InputProvider manager={rig.manager}>
        <AdventureDemo />
      </InputProvider>
    </StrictMode>,
  );
  function walkTo(x) {
    rig.press('KeyD');
    rig.advance((x - heroX()) * 5);
    rig.release('KeyD');
    rig.advance(50);
  }
  return { rig, walkTo };
}

function reachCutscene() {
  const { rig, walkTo } = play();
  walkTo(PLACES.key + 20);
  rig.tap('KeyE');
  walkTo(PLACES.door);
  rig.tap('KeyE');
  return rig;
}

test('with the keeper and the key both in reach, E only talks', () => {
  const { rig, walkTo } = play();
  walkTo((PLACES.keeper + PLACES.key) / 2);
  expect(caption()).toHaveTextContent('Talk');
  rig.tap('KeyE');
  expect(caption()).toHaveTextContent('The lamp is out');
  rig.tap('KeyE');
  expect(caption()).toHaveTextContent('Take my key');
  rig.tap('KeyE');
  expect(caption()).toHaveTextContent('Talk');
  expect(pocket()).toBe('empty');
});

test('the hero stands still during speech, and walks on after it with the key still down', () => {
  const { rig, walkTo } = play();
  walkTo(PLACES.door);
  rig.tap('KeyE');
  expect(caption()).toHaveTextContent('It is locked.');
  const before = heroX();
  rig.press('KeyA');
  rig.advance(500);
  expect(heroX()).toBe(before);
  rig.tap('KeyE');
  rig.advance(500);
  expect(heroX()).toBeLessThan(before - 90);
});

test('past the keeper, a pad picks up the key', () => {
  const { rig, walkTo } = play();
  walkTo(PLACES.key + 20);
  expect(caption()).toHaveTextContent('Pick up');
  rig.connectGamepad().tap('Pad.South');
  expect(pocket()).toBe('key');
});

test('the cutscene masks walking until it has played', () => {
  const rig = reachCutscene();
  const before = heroX();
  rig.press('KeyA');
  for (const line of ['creaks', 'ninety-nine', 'is lit']) {
    expect(caption()).toHaveTextContent(line);
    expect(heroX()).toBe(before);
    rig.advance(2050);
  }
  rig.advance(500);
  expect(heroX()).toBeLessThan(before - 90);
});

test('Escape gets through the mask and skips the cutscene', () => {
  const rig = reachCutscene();
  expect(caption()).toHaveTextContent('creaks');
  rig.tap('Escape');
  expect(caption()).toBeNull();
});
