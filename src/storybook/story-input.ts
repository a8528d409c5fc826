import { pageEnvironment } from '../core/devices/page/environment.js';
import { GameTarget } from '../core/devices/page/target.js';
import type { Parts } from '../core/features/parts.js';
import type { ProfileStorage } from '../core/features/profiles/saved.js';
import { createEngine, pageWorld, type World } from '../core/manager/engine.js';
import type { InputManager } from '../core/manager/manager-types.js';
import { managerOf } from '../core/manager/manager.js';
import { withStorage } from '../core/manager/storage.js';
import { deviceGroupOf } from '../core/model/maps/bindings.js';
import { lastOf, remove } from '../core/support/lists.js';
import { DrawnPad, type Socket } from './pads/drawn-pad.js';
import { PadList } from './pads/pad-list.js';
import type { Setup } from './parameter.js';

/** The stories on the page that have pads. The last was mounted or worked latest. */
export const mounted: StoryInput[] = [];
let ownGetGamepads: typeof pageEnvironment.getGamepads | undefined;

/** A manager that the game made outside React belongs to no story, so it gets the latest one's pads. */
function lendLatestPads(): void {
  // oxlint-disable-next-line typescript/unbound-method -- it is put back where it was
  ownGetGamepads ??= pageEnvironment.getGamepads;
  pageEnvironment.getGamepads = lastOf(mounted)?.list.read ?? ownGetGamepads;
  pollIn(pageWorld);
}

function pollIn({ peers }: World): void {
  for (const { scheduler } of Array.from(peers)) scheduler.sync(true);
}

function createMemory(): ProfileStorage {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) };
}

/** A story that saves may name no key, which `localStorage` itself would ask for. */
const createLasting = (): ProfileStorage => ({
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
});

const bindsPad = ({ activations }: Parts) =>
  activations.all.some(({ actions }) =>
    actions.some(({ definition }) =>
      definition.bindings.some((binding) => deviceGroupOf(binding) === 'gamepad'),
    ),
  );

/** Pads follow the embedded game that was focused last, so one has to have been. */
function enterGame({ environment, peers }: World, canvas: Element): void {
  const games = [...peers];
  if (environment.lastFocused || games.some((game) => !game.page.element && bindsPad(game))) return;
  const first = games.find(({ page }) => page.element && canvas.contains(page.element));
  first?.page.element!.focus({ preventScroll: true });
}

/** One story's manager and pads. Providers inside the story inherit its world. */
export class StoryInput implements Socket {
  readonly list = new PadList();
  readonly pads: readonly DrawnPad[];
  readonly manager: InputManager;
  private readonly world: World;

  constructor(
    setup: Setup,
    readonly storyId: string,
    readonly canvas: Element | undefined,
  ) {
    const storage = setup.saves ? createLasting() : createMemory();
    const environment = { ...pageEnvironment, lastFocused: undefined, getGamepads: this.list.read };
    this.world = { environment, peers: new Set(), storage };
    this.manager = managerOf(
      withStorage(createEngine(new GameTarget(undefined), this.world), { storage }),
    );
    this.pads = setup.pads.map((pad) => new DrawnPad(this, pad.family, pad.isConnected));
  }

  get isLatest(): boolean {
    return lastOf(mounted) === this;
  }

  /** Returns what unmounts it. */
  mount(): () => void {
    // A manager that was started before the shield must listen again, behind it.
    if (!mounted.length)
      for (const { lifecycle } of Array.from(pageWorld.peers)) lifecycle.followTarget(true);
    mounted.push(this);
    lendLatestPads();
    return () => {
      remove(mounted, this);
      lendLatestPads();
    };
  }

  wake(): void {
    // A play function may outlive its story.
    if (!mounted.includes(this)) return;
    if (!this.isLatest) {
      remove(mounted, this);
      mounted.push(this);
      lendLatestPads();
    }
    if (window.top !== window && !document.hasFocus()) window.focus();
    for (const world of [this.world, pageWorld]) {
      enterGame(world, this.canvas ?? document.body);
      // A play function also runs while the browser's own tools have the focus.
      for (const { page } of world.peers)
        if (page.isAway) page.comeBack(!page.element || page.wouldHaveFocus(page.element));
    }
  }

  poll(): void {
    pollIn(this.world);
    if (this.isLatest) pollIn(pageWorld);
  }
}
