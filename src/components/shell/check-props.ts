import { invalidOption } from '../../core/support/binding-error.js';
import { FLAG, FUNCTION, TEXT, checkOptions } from '../../core/support/check-options.js';
import { DEV } from '../../core/support/dev.js';
import type { GameShellProps } from './types.js';

/** Call it behind `DEV`. The parts check the props that pass through to them. */
export function checkProps(props: GameShellProps): void {
  const { name, maps, playing, hints, pauseAction, orientation, onPause, onResume, onQuit } = props;
  if (!name || !Array.isArray(maps) || !maps.every((map) => 'actions' in Object(map))) {
    throw invalidOption(
      DEV
        ? '<GameShell> needs the game\'s name and a list of its maps: <GameShell name="my-game" maps={[play]}>.'
        : '',
    );
  }
  checkOptions(
    '<GameShell>',
    { name, playing, hints, pauseAction, orientation, onPause, onResume, onQuit },
    {
      name: TEXT,
      playing: FLAG,
      hints: FLAG,
      pauseAction: TEXT,
      orientation: [
        (way) => way === 'portrait' || way === 'landscape',
        '"portrait" or "landscape"',
      ],
      onPause: FUNCTION,
      onResume: FUNCTION,
      onQuit: FUNCTION,
    },
  );
}
