import { MENU_MAP_ID, menuActions } from '../../model/maps/menu-actions.js';
import { withProfile, withSetting } from '../../model/profile/edit.js';
import type { PlayerSettings } from '../../model/profile/settings.js';
import type { Routed } from '../../runtime/routing/route.js';
import type { Link } from '../../runtime/routing/source.js';
import { RESERVED_FOR_PAGE_CONTROL } from '../../runtime/signals/report.js';
import type { Signal } from '../../runtime/signals/signal.js';
import type { Timer } from '../../runtime/time/timers.js';
import { onePer } from '../../support/one-per.js';
import { seatsOf } from '../players/seats.js';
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
    // A shell fetches this code late, perhaps during the hold.
    if (game) for (const route of host.routes.live) this.hear(route);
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
    const owner = seatsOf(host).isArranged ? Math.max(0, signal.unit.player) : 0;
    const player = heard ? (heard.source.binding.variant.player ?? 0) : owner;
    // In play, or on a title screen of plain buttons, no menu hears the switch.
    const isFree = game && reservedFor <= RESERVED_FOR_PAGE_CONTROL;
    if (!heard && !(isFree && this.confirmsOf(player).includes(signal.control))) return;
    const settings = settingsOf(host, player);
    const isOn = settings.scanning !== 'off';
    const isInMenu = !game?.isInPlay() && (heard || !links.some(isActing));
    // Games have long holds of their own, so there only the very first press can ask for scanning.
    if (!isInMenu && !isOn && host.router.presses > 1) return;
    // The press may itself have started or resumed the game.
    this.act = () => {
      const isInPlay = game?.isInPlay();
      if (!isOn || !isInPlay) this.save(player, isOn ? undefined : 'timer');
      if (isInPlay) game!.pause();
    };
    this.held = signal;
    this.at = signal.time + switchHoldTime(settings);
    host.transaction.timers.start(this);
  }

  private confirmsOf(player: number): readonly unknown[] {
    const { confirm } = menuActions.actions;
    return this.host.preferences.customize(confirm, menuActions, 'confirm', player).bindings;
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
