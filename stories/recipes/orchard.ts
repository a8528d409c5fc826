import type * as Phaser from 'phaser';
import {
  activateInScene,
  axis,
  button,
  defineActionMap,
  subscribeToPrompt,
  type InputManager,
} from 'react-game-input';

export const WIDTH = 640;
export const HEIGHT = 360;
const GROUND = 310;

export const picking = defineActionMap('picking', {
  walk: axis([
    { negative: 'KeyA', positive: 'KeyD' },
    { negative: 'ArrowLeft', positive: 'ArrowRight' },
    'Pad.LeftStickX',
  ]),
  shake: button(['Space', 'Pad.South']),
});

/** Draws the prompt for shaking a tree, and keeps it right for the device in use. */
function addPrompt(scene: Phaser.Scene, manager: InputManager) {
  const image = scene.add.image(0, GROUND + 28, '__DEFAULT').setScale(0.5);
  let latest: HTMLImageElement;
  const stop = subscribeToPrompt(manager, picking, 'shake', ({ svg }) => {
    const picture = (latest = new Image());
    picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    picture.onload = () => {
      // The device may have changed again, or the scene ended, while it loaded.
      if (picture !== latest || !image.active) return;
      if (!scene.textures.exists(svg)) scene.textures.addImage(svg, picture);
      image.setTexture(svg);
    };
  });
  scene.events.once('shutdown', stop).once('destroy', stop);
  return image;
}

/** Shake a tree, and catch its apple. It is a plain object, which Phaser 3 and 4 both take. */
export function createOrchard(
  manager: InputManager,
  onScore: (apples: number) => void,
  isSabotaged: () => boolean,
) {
  function create(this: Phaser.Scene) {
    const input = activateInScene(this, picking);
    const apples = new Set<Phaser.GameObjects.Arc>();
    let caught = 0;
    const shake = (tree: Phaser.GameObjects.Arc) => {
      this.tweens.add({ targets: tree, scale: { from: 1.12, to: 1 }, duration: 200 });
      apples.add(this.add.circle(tree.x + ((caught % 3) - 1) * 30, tree.y, 9, 0xff6b6b));
    };

    this.add.rectangle(WIDTH / 2, GROUND + 25, WIDTH, 50, 0x24523b);
    const trees = [210, 380, 550].map((x) => {
      this.add.rectangle(x, 230, 18, 160, 0x6b4a32);
      const tree = this.add.circle(x, 125, 68, 0x3f9d62).setInteractive();
      return tree.on('pointerdown', () => shake(tree));
    });
    const basket = this.add.rectangle(380, GROUND - 13, 80, 26, 0xffd95e);
    const prompt = addPrompt(this, manager);
    onScore(0);

    this.events.on('update', (_time: number, elapsed: number) => {
      if (isSabotaged()) throw new Error('The orchard caught fire.');
      const { walk, shake: shaking } = input.read();
      basket.x = Math.max(40, Math.min(WIDTH - 40, basket.x + walk.value * 0.35 * elapsed));
      const near = trees.find(({ x }) => Math.abs(x - basket.x) < 70);
      prompt.setVisible(!!near).setX(near?.x);
      if (near && shaking.pressed) shake(near);
      for (const apple of apples) {
        apple.y += 0.3 * elapsed;
        if (apple.y < basket.y) continue;
        if (Math.abs(apple.x - basket.x) < 44) onScore(++caught);
        apples.delete(apple);
        apple.destroy();
      }
    });
  }
  return { create };
}
