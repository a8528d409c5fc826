import type { CrashReport, InputManager } from 'react-game-input';
import { createTestInput, minimizeReport, replayReport } from 'react-game-input/testing';
import type {
  MinimizedReport,
  ReportReplay,
  TestGamepad,
  TestInput,
} from 'react-game-input/testing';
import { storage } from './manager.js';
import { game, type World } from './replays.js';
import { element, read, type Failure, type Maybe, type Stop } from './support.js';

const rig: TestInput = createTestInput({
  fps: 30,
  onError: (error) => read<Failure>(error),
  storage,
  storageKey: 'game',
  target: element,
});
read<{ manager: InputManager; now: number; needsFrame: boolean }>(createTestInput());
read<Stop[]>([rig.blur, rig.focus, rig.dispose]);
rig.press('Shift+KeyA');
rig.release('Shift+KeyA');
rig.tap('Mouse.Left');
rig.move('Mouse.Move', 1, 2);
rig.move('Pad.LeftTrigger', 1);
rig.advance(16);
rig.stall(500);

const pad: TestGamepad = rig.connectGamepad({
  axes: [0, 0],
  buttons: 12,
  id: 'Pad',
  index: 1,
  mapping: '',
  rumble: 'dual',
});
rig.connectGamepad({ mapping: 'standard', rumble: true });
rig.connectGamepad().disconnect();
pad.press('Pad.South');
pad.press('Pad.LeftTrigger', 0.5);
pad.release('Pad.South+Pad.East');
pad.tap('Pad.Start');
pad.move('Pad.LeftStick', 1, 0);
pad.move('Pad.Axis4', 1);
read<{ index: number; isRumbling: boolean }>(pad);
for (const { duration, strong, weak, leftTrigger, rightTrigger } of pad.rumbles)
  read<[number[], Maybe<number>[]]>([
    [duration, strong, weak],
    [leftTrigger, rightTrigger],
  ]);

for (const file of ['{}', new ArrayBuffer(0), new Uint8Array(), {}]) {
  const replay: ReportReplay<World> = replayReport(game, file);
  read<{
    reproduced: boolean;
    error: unknown;
    tick: Maybe<number>;
    divergedAt: Maybe<number>;
    state: World;
  }>(replay);
  const minimized: MinimizedReport = minimizeReport(game, file, {
    matches: (error) => error instanceof TypeError,
  });
  read<{ report: CrashReport; total: number }>(minimized);
  read<readonly { input: number; action: string; tick: number; lastTick: number }[]>(
    minimizeReport(game, file).inputs,
  );
}
