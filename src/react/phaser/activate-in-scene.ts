import type { LayerHandle } from '../../core/manager/manager-types.js';
import type {
  ActionMap,
  ActionReader,
  Actions,
  ActivationOptions,
} from '../../core/model/maps/types.js';
import { invalidOption } from '../../core/support/binding-error.js';
import { DEV } from '../../core/support/dev.js';
import { connectionOf } from './connect-game.js';
import type { PhaserSceneLike } from './types.js';

/**
 * Activates a map for a Phaser scene, and returns its reader. Call it in the scene's `create`. The
 * map hears nothing while the scene is paused or asleep, and ends when the scene stops or restarts.
 */
export function activateInScene<MapActions extends Actions>(
  scene: PhaserSceneLike,
  map: ActionMap<MapActions>,
  options?: ActivationOptions<NoInfer<MapActions>> & { readonly layer?: LayerHandle | undefined },
): ActionReader<MapActions> {
  const sys = scene?.sys;
  if (!sys?.game) {
    throw invalidOption(
      DEV ? 'activateInScene needs a scene that has started. Give it `this` in `create`.' : '',
    );
  }
  const connection = connectionOf(sys.game);
  if (!connection) {
    throw invalidOption(
      DEV
        ? 'activateInScene needs usePhaser(game). Call that in the component that makes the game.'
        : '',
    );
  }
  const { manager, readers } = connection;
  const input = manager.activate(map, { ...options, signal: readers.signal });
  const follow = () => input.setEnabled(!sys.isPaused() && !sys.isSleeping());

  /** Phaser keeps a scene's listeners when it restarts, so each run removes its own. */
  function listen(how: 'on' | 'off'): void {
    for (const event of ['pause', 'resume', 'sleep', 'wake']) sys.events[how](event, follow);
    for (const event of ['shutdown', 'destroy']) sys.events[how](event, end);
  }
  function end(): void {
    input.dispose();
    listen('off');
  }

  listen('on');
  follow();
  return input;
}
