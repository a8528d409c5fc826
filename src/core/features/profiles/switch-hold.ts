import { MENU_MAP_ID } from '../../model/maps/menu-actions.js';
import { withProfile, withSetting } from '../../model/profile/edit.js';
import type { PlayerSettings } from '../../model/profile/settings.js';
import type { Routed } from '../../runtime/routing/route.js';
import type { Link } from '../../runtime/routing/source.js';
import { RESERVED_FOR_PAGE_CONTROL } from '../../runtime/signals/report.js';
import type { Signal } from '../../runtime/signals/signal.js';
import type { Timer } from '../../runtime/time/timers.js';
import { onePer } from '../../support/one-per.js';
import { saverOf, type SaverHost } from './saver.js';
import { settingsOf } from './store.js';

/** What knows whether the game is in play, and can pause it. */
export interface Pausable {
  readonly isInPlay: () => boolean;
  readonly pause: () => void;
}

/** It must outlast the slowest press, which takes longer for a player who has asked for time. */
export const switchHoldTime = ({ timeScale }: PlayerSettings): number =>
  Math.max(5000, 2500 * timeScale);

const isConfirm = ({ source: { action } }: Link) =>
  action.name === 'confirm' && action.activation.map.id === MENU_MAP_ID;

const isActing = (link: Link) => link.hasPress && !link.isPassive;

/**
 * A long hold of the menus' confirm is the one other thing that a single switch can say. In a menu
 * it turns scanning on or off, and in play it pauses for a player who scans.
 */
class SwitchHold implements Timer {
  at = 0;
  private readonly users: { game: Pausable | undefined }[] = [];
  private held: Signal | undefined;
  private act: (() => void) | undefined;
  private unwatch: (() => void) | undefined;

  constructor(private readonly host: SaverHost) {}

  add(game: Pausable | undefined): () => void {
    const { users, host } = this;
    const user = { game };
    users.push(user);
    this.unwatch ??= host.router.observers.add((routed) => this.hear(routed));
    return () => {
      users.splice(users.indexOf(user), 1);
      if (users.length) return;
      host.transaction.timers.stop(this);
      this.unwatch?.();
      this.unwatch = undefined;
    };
  }

  run(): void {
    this.host.transaction.defer(this.act!);
  }

  private hear({ signal, links, reservedFor }: Routed): void {
    const { host } = this;
    if (signal.pressed || (signal === this.held && !signal.down))
      host.transaction.timers.stop(this);
    if (!signal.pressed || signal.isStale || signal.shape !== 'button') return;
    const game = this.users.find((user) => user.game)?.game;
    const heard = links.find((link) => isConfirm(link) && isActing(link));
    // A page that is a menu leaves its keys to the browser, so they press no action.
    const link =
      heard ?? (game && reservedFor <= RESERVED_FOR_PAGE_CONTROL && links.find(isConfirm));
    if (!link) return;
    const player = link.source.binding.variant.player ?? 0;
    const settings = settingsOf(host, player);
    const isOn = settings.scanning !== 'off';
    if (game?.isInPlay()) {
      // Games have long holds of their own, so only the very first press can ask for scanning.
      if (!isOn && host.router.presses > 1) return;
      this.act = () => {
        if (!isOn) this.save(player, 'timer');
        game.pause();
      };
    } else if (heard || !links.some(isActing)) {
      this.act = () => this.save(player, isOn ? undefined : 'timer');
    } else return;
    this.held = signal;
    this.at = signal.time + switchHoldTime(settings);
    host.transaction.timers.start(this);
  }

  private save(player: number, scanning: 'timer' | undefined): void {
    saverOf(this.host).edit((players) =>
      withProfile(players, player, (own) => withSetting(own, { name: 'scanning' }, scanning)),
    );
  }
}

const holdOf = /* @__PURE__ */ onePer((host: SaverHost) => new SwitchHold(host));

/** Watches for the hold until the returned function is called. Several callers share one watch. */
export const watchSwitchHold = (host: SaverHost, game?: Pausable): (() => void) =>
  holdOf(host).add(game);
