import type { Page } from '../../core/devices/page/page.js';
import { Layer, layersOf, type LayerOptions } from '../../core/features/layers/layers.js';
import type { Engine } from '../../core/manager/engine.js';
import type { ActionEvent } from '../../core/model/maps/types.js';
import type { Source } from '../../core/runtime/routing/source.js';
import { lastOf } from '../../core/support/lists.js';
import { focusOf, holds } from './dom.js';
import { isModalPopup } from './find-popups.js';
import { Menu, openMenus, type MenuSettings, type MenuUses } from './menu.js';
import { PagePopups } from './page-popups.js';
import { isList } from './popups.js';
import { mayTakeFocus } from './take-focus.js';
import { DIRECTIONS } from './weaker-tilt.js';

/** It is attached while a popup is open. Otherwise, what is in it counts as in the layer around it. */
export class PopupLayer extends Layer {
  override get rank(): number {
    return this.stack?.ranks.get(this) ?? this.parent?.rank ?? 0;
  }

  /** A modal layer of the game's own is most likely the dialog's, so its maps go on hearing. */
  override blocks(source: Pick<Source, 'action'>, device: string, player: number): boolean {
    const { layer } = source.action.activation;
    for (let at = layer as Layer | undefined; at; at = at.parent) if (at.modal) return false;
    return super.blocks(source, device, player);
  }
}

export interface PageMenuSettings extends MenuSettings, Pick<LayerOptions, 'except'> {
  /** Moves a cursor in the focus's stead. Returns whether it has. */
  readonly jump?: ((event: ActionEvent, menu: PageMenu) => boolean) | undefined;
}

/** A menu that is the whole page, and rises above the game while a popup is open. */
export class PageMenu extends Menu {
  private readonly source: PagePopups;
  private raised: { modal: HTMLElement | undefined; lower: () => void } | undefined;
  private lastTop: HTMLElement | undefined;
  private isLookDue = false;

  constructor(
    private readonly engine: Engine,
    private readonly layer: PopupLayer,
    uses: MenuUses,
    protected override readonly settings: () => PageMenuSettings,
  ) {
    const { page } = engine;
    super(page.element ?? (page.view ?? window).document.body, uses, settings);
    this.source = this.focus.popups.source = new PagePopups(this.focus.element, page);
  }

  override open(page: Page): () => void {
    this.source.watch(this.cleanups, () => this.catchUp());
    this.source.passLists();
    this.cleanups.add(() => this.raised?.lower());
    return super.open(page);
  }

  override rebind(): void {
    super.rebind();
    if (this.isLookDue) return;
    // The other menus must first have had their turn to claim a popup.
    this.isLookDue = true;
    queueMicrotask(() => {
      this.isLookDue = false;
      if (openMenus.has(this)) this.placeLayer();
    });
  }

  override handle(event: ActionEvent): unknown {
    const { popups } = this.focus;
    this.catchUp();
    const { top } = popups;
    if (!top) this.source.passLists();
    if (DIRECTIONS.includes(event.action) && this.settings().jump?.(event, this)) return undefined;
    const isLeaving = event.action === 'back' && !this.steering.held;
    const result = super.handle(event);
    // A popup that covers nothing and does not close must not trap the pad.
    if (isLeaving && top && !top.trigger) {
      this.source.pass(top.element);
      this.catchUp();
    }
    return result;
  }

  private isAnotherMenus(popup: HTMLElement): boolean {
    return [...openMenus].some(
      ({ focus: { element, popups }, uses: { main } }) =>
        !popups.source &&
        main.host === this.uses.main.host &&
        (main.player ?? this.uses.main.player) === (this.uses.main.player ?? main.player) &&
        (holds(popup, element) || popups.holds(popup)),
    );
  }

  private placeLayer(): void {
    const { engine, layer, raised } = this;
    const { all } = this.focus.popups;
    const isOurs = all.length > 0 && !all.some(({ element }) => this.isAnotherMenus(element));
    const modal = lastOf(all.filter(({ element }) => isModalPopup(element)))?.element;
    const top = isOurs ? lastOf(all) : undefined;
    if (top && top.element !== this.lastTop && !isList(top)) this.enterSoon(top.element);
    this.lastTop = top?.element;
    if (isOurs ? raised && raised.modal === modal : !raised) return;
    const options = { modal: !!modal, player: this.uses.main.player };
    engine.transaction.run(() => {
      raised?.lower();
      this.raised = undefined;
      if (!isOurs) return;
      const detach = layersOf(engine).attach(layer, { ...options, except: this.settings().except });
      const lower = () => {
        detach();
        layer.hide();
        layer.modal = false;
      };
      this.raised = { modal, lower };
    });
  }

  /** A kit places the focus itself, and notes where it was, so it gets a frame to do that. */
  private enterSoon(popup: HTMLElement): void {
    const { focus, engine } = this;
    const stop = engine.scheduler.everyFrame(() => {
      stop();
      const isWanted = openMenus.has(this) && focus.isSteering && focus.root === popup;
      const isFree = holds(popup, focusOf(popup)) || mayTakeFocus(engine.page, popup);
      if (isWanted && isFree && !focus.current) focus.enter();
    });
  }
}
