import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, spyOn } from 'storybook/test';
import { eventually, expectReadout, readout, whenTested, withSource } from '../support/story.js';
import { CrashDemo } from './CrashDemo.js';
import source from './CrashDemo.tsx?raw';

const meta = {
  title: 'Workers and replays/useFlightRecorder',
  component: CrashDemo,
  tags: ['autodocs'],
  parameters: { manual: 'crash-reports.md' },
} satisfies Meta;

export default meta;

export const CrashReport: StoryObj = {
  parameters: withSource(source, 760),
  play: whenTested(async ({ userEvent }) => {
    await userEvent.keyboard('[KeyA][Space][KeyQ]');
    await expectReadout('Shield', 'Up');
    await userEvent.keyboard('[KeyW][KeyE]');
    await expectReadout('Shield', 'Down');
    await userEvent.keyboard('[Space]');
    await expectReadout('Inputs that matter', 'raise, drop, dash');
    await eventually(() => expect(screen.getByText('Download report')).toBeVisible());

    const tick = readout('Crashes again at tick');
    const links = spyOn(URL, 'createObjectURL');
    spyOn(HTMLAnchorElement.prototype, 'click').mockImplementationOnce(() => {});
    // The screen ignores the presses of its first moments.
    await eventually(async () => {
      await userEvent.click(screen.getByText('Download report'));
      await expect(links).toHaveBeenCalled();
    });
    const open = (content: BlobPart, name: string) =>
      userEvent.upload(screen.getByLabelText('Crash report'), new File([content], name));
    await open('{}', 'other.json');
    await eventually(() => screen.getByText(/^other.json: This is not a crash report/));
    await open(links.mock.calls[0]![0] as Blob, 'saved.json');
    await expectReadout('Report', 'saved.json');
    await expectReadout('Crashes again at tick', tick);
    await expectReadout('Inputs that matter', 'raise, drop, dash');
  }),
};
