import { isTextField, originOf } from '../../devices/page/page-controls.js';
import { Mask, filterRules, type MaskFilter } from '../../runtime/routing/mask.js';
import { isWithin, type RankedLayer, type Recipient } from '../../runtime/routing/recipient.js';
import type { Barrier, Routes } from '../../runtime/routing/routes.js';
import type { Source } from '../../runtime/routing/source.js';
import { FactSet } from '../../runtime/time/facts.js';
import { checkOptions } from '../../support/check-options.js';
import { warnOnce } from '../../support/dev.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';
import { isolate, type IsolationHost } from './isolation.js';

export interface LayerOptions {
  /** Hides everything below, not only the controls that it binds. Defaults to `false`. */
  readonly modal?: boolean | undefined;
  /**
   * While it is modal, keeps its keys, clicks and touches from an engine that listens on the window,
   * as Phaser does. Defaults to `false`.
   */
  readonly isolate?: boolean | undefined;
  /**
   * Applies the layer to one player only, so that the others play on. Defaults to the player in
   * scope, or else all.
   */
  readonly player?: number | undefined;
  /** What a modal layer lets through, matched as a mask's filter is. Controls that the layer binds stay hidden. */
  readonly except?: Omit<MaskFilter, 'player'> | undefined;
}

type Host = Needs<'transaction' | 'routes' | 'units'> & IsolationHost;

/** Whether an event is meant for a modal layer, which has no element to tell by. */
function isForModal({ page, units }: Host, player: number | undefined, event: Event): boolean {
  const origin = originOf(event);
  const isInGame =
    page.contains(event) || page.isEntered || origin.closest?.('dialog,[role$=dialog]');
  // An engine hears a press on its canvas before the document does, and then needs the release.
  if (!event.type.startsWith('key')) return !!isInGame && origin.localName !== 'canvas';
  const isTheirs = (player ?? units.keyboard.player) === units.keyboard.player;
  return !!isInGame && (isTheirs || isTextField(origin));
}

/** A place in the context stack. It is inert until it is attached, so React can make it in render. */
export class Layer implements RankedLayer, Barrier {
  modal = false;
  player: number | undefined;
  /** When it was first attached. Attaching again keeps it. */
  order = 0;
  /** The round in which it was last shown, or 0 once it is hidden. It ranks the branches that hold a modal. */
  shownIn = 0;
  stack: LayerStack | undefined;
  except: Mask | undefined;
  readonly ignoresMasks: boolean;

  constructor(
    readonly parent: Layer | undefined,
    /** Above every other layer, and deaf to masks: for recovery screens. */
    readonly isSystem = false,
  ) {
    this.ignoresMasks = isSystem || !!parent?.ignoresMasks;
  }

  get rank(): number {
    return this.stack?.ranks.get(this) ?? -1;
  }

  /** Lets a modal come back on top of those that are shown in the meantime. */
  hide(): void {
    this.shownIn = 0;
  }

  /** A modal layer is a barrier to what is below it. */
  blocks(source: Pick<Source, 'action'>, device: string, player: number): boolean {
    const { activation } = source.action;
    if (this.except?.matches(source, device)) return false;
    const isBelow = (activation.layer?.rank ?? 0) < this.rank;
    return isBelow && !activation.isGlobal && (this.player ?? player) === player;
  }
}

/** Flattens the tree of layers into ranks. What is in no layer has rank 0. */
class LayerStack {
  readonly attached: FactSet<Layer>;
  private count = 0;
  /** Layers that are attached before the routes settle, as in one React commit, share a round. */
  private round = 1;
  private ranked: Map<Layer, number> | undefined;

  constructor(private readonly host: Host) {
    this.attached = new FactSet(host.transaction);
    host.transaction.settlers.push(() => this.round++);
  }

  get ranks(): ReadonlyMap<Layer, number> {
    return (this.ranked ??= this.rank());
  }

  /** Puts a layer in the stack until the returned function is called. */
  attach(layer: Layer, options: LayerOptions): () => void {
    const { host } = this;
    const { modal = false, player, except } = options;
    const { barriers } = host.routes;
    const endIsolation =
      modal && options.isolate
        ? isolate(host, (event) => isForModal(host, player, event))
        : undefined;
    Object.assign(layer, { modal, player, stack: this, except: except && new Mask({ ...except }) });
    layer.order ||= ++this.count;
    layer.shownIn ||= this.round;
    this.ranked = undefined;
    this.attached.add(layer);
    if (modal) barriers.add(layer);
    return () => {
      this.ranked = undefined;
      this.attached.delete(layer);
      barriers.delete(layer);
      endIsolation?.();
    };
  }

  private rank(): Map<Layer, number> {
    const ranks = new Map<Layer, number>();
    const children = new Map<Layer | undefined, Layer[]>();
    const holdsModal = new Set<Layer>();
    const parentOf = (layer: Layer) => (layer.isSystem ? undefined : layer.parent);
    for (const layer of this.attached.items) {
      const siblings = children.get(parentOf(layer)) ?? [];
      siblings.push(layer);
      children.set(parentOf(layer), siblings);
      for (let at = layer.modal ? layer : undefined; at; at = parentOf(at)) holdsModal.add(at);
    }
    const weight = (layer: Layer) => (layer.isSystem ? 2 : holdsModal.has(layer) ? 1 : 0);
    const visit = (parent?: Layer) => {
      const siblings = children.get(parent) ?? [];
      siblings.sort(
        (a, b) =>
          weight(a) - weight(b) || (weight(a) && a.shownIn - b.shownIn) || a.order - b.order,
      );
      for (const layer of siblings) {
        ranks.set(layer, ranks.size + 1);
        visit(layer);
      }
    };
    visit();
    return ranks;
  }
}

export const layersOf = /* @__PURE__ */ onePer((host: Host) => new LayerStack(host));

/** Whether a modal layer keeps the keyboard from an action, for everyone that it hears. */
export function isUnderModal(routes: Routes, action: Recipient): boolean {
  const { player = -1 } = action.activation;
  return [...routes.barriers.items].some(
    (barrier) => barrier instanceof Layer && barrier.blocks({ action }, 'keyboard', player),
  );
}

/** Call it behind `DEV`. */
export function warnIfModalIsEmpty({ activations }: Needs<'activations'>, modal: Layer): void {
  queueMicrotask(() => {
    if (!modal.modal || modal.isSystem || modal.except || modal.rank < 0) return;
    if (activations.all.some(({ layer }) => isWithin(layer, modal))) return;
    warnOnce(
      modal,
      'Nothing inside this modal layer reads input, so no key or pad can close it. Hooks must be in a component inside <InputLayer>, not in the one that renders it.',
    );
  });
}

/** Call it behind `DEV`. */
export function checkExcept(except: LayerOptions['except']): void {
  if (except !== undefined) checkOptions('"except"', except, filterRules());
}
