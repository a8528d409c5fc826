import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { eventually, expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { Blocks } from './blocks/Blocks.js';
import blocksSource from './blocks/Blocks.tsx?raw';
import { Crawler } from './crawler/Crawler.js';
import crawlerSource from './crawler/Crawler.tsx?raw';
import { Rhythm as RhythmGame } from './rhythm/Rhythm.js';
import rhythmSource from './rhythm/Rhythm.tsx?raw';
import { Shooter } from './shooter/Shooter.js';
import shooterSource from './shooter/Shooter.tsx?raw';
import { Gallery } from './wheel/Gallery.js';
import gallerySource from './wheel/Gallery.tsx?raw';

/** Five small games for keyboard, pad and touch. Each is a map, a few hooks and `<GameShell>`. */
const meta = { title: 'Genres', tags: ['autodocs'] } satisfies Meta;

export default meta;

const HEIGHT = 680;
const playButton = () => screen.getByRole('button', { name: 'Play' });
const expectScore = () => expect(Number(readout('Score'))).toBeGreaterThan(0);

export const FallingBlocks: StoryObj = {
  render: () => <Blocks />,
  parameters: { ...withSource(blocksSource, HEIGHT), manual: 'genres.md#repeating' },
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(playButton());
    await userEvent.keyboard('[ArrowLeft][ArrowUp][Space][ArrowRight][Space]');
    await expectReadout('Score', '20');
    await userEvent.keyboard('[Escape]');
    await eventually(() => canvas.getByText('Paused'));
  }),
};

export const TwinStickShooter: StoryObj = {
  render: () => <Shooter />,
  parameters: { ...withSource(shooterSource, HEIGHT), manual: 'genres.md#aiming' },
  play: whenTested(async ({ userEvent }) => {
    await userEvent.click(playButton());
    // The first foe comes from the bottom left.
    await userEvent.keyboard('[ArrowLeft>][ArrowDown>]');
    await eventually(expectScore);
    await userEvent.keyboard('[/ArrowLeft][/ArrowDown]');
  }),
};

export const WeaponWheel: StoryObj = {
  render: () => <Gallery />,
  parameters: { ...withSource(gallerySource, HEIGHT), manual: 'genres.md#a-weapon-wheel' },
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(playButton());
    await userEvent.keyboard('[Space]');
    await expectReadout('Weapon', 'Spark 5');
    await userEvent.keyboard('[KeyR>]');
    await eventually(() => canvas.getByText('Spark'));
    await userEvent.keyboard('[KeyD]');
    await eventually(() => canvas.getByText('Charm'));
    await userEvent.keyboard('[/KeyR]');
    await expectReadout('Weapon', 'Charm 5');
  }),
};

export const Rhythm: StoryObj = {
  render: () => <RhythmGame />,
  parameters: { ...withSource(rhythmSource, HEIGHT), manual: 'genres.md#rhythm' },
  play: whenTested(async ({ userEvent }) => {
    // Only a trusted click lets sound start.
    const { userEvent: trusted } = await import('vitest/browser');
    await trusted.click(playButton());
    await eventually(async () => {
      await userEvent.keyboard('dfjk');
      await expectScore();
    });
  }),
};

export const GridCrawler: StoryObj = {
  render: () => <Crawler />,
  parameters: { ...withSource(crawlerSource, HEIGHT), manual: 'genres.md#steps-on-a-grid' },
  play: whenTested(async ({ userEvent }) => {
    await userEvent.click(playButton());
    await userEvent.keyboard('ddd');
    await expectReadout('Gems', '1');
  }),
};
