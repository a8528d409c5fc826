import { activateInScene, button, defineActionMap, usePhaser } from 'react-game-input';
import type { PhaserGameLike, PhaserSceneLike } from 'react-game-input';

const hero = defineActionMap('hero', { jump: button(['Space', 'Pad.South']) });

/** Put it inside your `<GameShell>`, and give it your `Phaser.Game` once there is one. */
export function PhaserInput({ game }: { game?: PhaserGameLike }) {
  usePhaser(game);
  return null;
}

/** Call it in a scene's `create`. */
export function listenForJumps(scene: PhaserSceneLike, jump: () => void) {
  activateInScene(scene, hero, { onPress: { jump } });
}
