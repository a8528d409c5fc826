/** The parts of Phaser 3.60 or later that are used, so that the package needs none of its types. */

interface Emitter {
  on(event: string, listener: () => void): unknown;
  off(event: string, listener: () => void): unknown;
}

/** A `Phaser.Game`. */
export interface PhaserGameLike {
  readonly canvas: HTMLCanvasElement;
  readonly events: Emitter;
  readonly isBooted: boolean;
  readonly isPaused: boolean;
  readonly loop: object;
  readonly renderer: object;
  readonly scene: object;
  readonly sound: { stopAll(): unknown };
  pause(): void;
  resume(): void;
}

/** A `Phaser.Scene`. */
export interface PhaserSceneLike {
  readonly sys: {
    readonly events: Emitter;
    readonly game: PhaserGameLike;
    isPaused(): boolean;
    isSleeping(): boolean;
  };
}
