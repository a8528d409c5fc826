import type { Engine } from '../../manager/engine.js';
import { remove } from '../../support/lists.js';

export interface LayerOptions {
  /** Hides everything below, not only the controls that it binds. Defaults to `false`. */
  readonly modal?: boolean | undefined;
  /** Applies the layer to one player only, so that the others play on. */
  readonly player?: number | undefined;
}

/** A place in the context stack. It is inert until it is attached, so React can make it in render. */
export class Layer {
  modal = false;
  player: number | undefined;
  /** When it was first attached. Attaching again keeps it. */
  order = 0;
  /** Its height in the stack, or -1 while it or a parent is not attached. */
  rank = -1;
  ignoresMasks = false;

  constructor(
    readonly parent?: Layer,
    /** Above every other layer, and deaf to masks: for recovery screens. */
    readonly isSystem = false,
  ) {}
}

/** Flattens the tree of layers into ranks. */
export class LayerStack {
  readonly attached: Layer[] = [];
  modals: Layer[] = [];
  private count = 0;
  private isRanked = true;

  attach(layer: Layer): void {
    layer.order ||= ++this.count;
    this.attached.push(layer);
    this.isRanked = false;
  }

  detach(layer: Layer): void {
    remove(this.attached, layer);
    layer.rank = -1;
    this.isRanked = false;
  }

  /** Brings every `rank` up to date. What is in no layer has rank 0. */
  rank(): void {
    if (this.isRanked) return;
    this.isRanked = true;
    const children = new Map<Layer | undefined, Layer[]>();
    const holdsModal = new Set<Layer>();
    const parentOf = (layer: Layer) => (layer.isSystem ? undefined : layer.parent);
    for (const layer of this.attached) {
      layer.rank = -1;
      const siblings = children.get(parentOf(layer)) ?? [];
      siblings.push(layer);
      children.set(parentOf(layer), siblings);
      for (let at = layer.modal ? layer : undefined; at; at = parentOf(at)) holdsModal.add(at);
    }
    const weight = (layer: Layer) => (layer.isSystem ? 2 : holdsModal.has(layer) ? 1 : 0);
    let rank = 0;
    const visit = (parent?: Layer) => {
      const siblings = children.get(parent) ?? [];
      siblings.sort((a, b) => weight(a) - weight(b) || a.order - b.order);
      for (const layer of siblings) {
        layer.rank = ++rank;
        layer.ignoresMasks = layer.isSystem || !!parent?.ignoresMasks;
        visit(layer);
      }
    };
    visit();
    this.modals = this.attached.filter((layer) => layer.modal && layer.rank > 0);
  }

  /** The modal layer, if any, that hides this player's input from a rank. */
  modalAbove(rank: number, player: number): Layer | undefined {
    for (const modal of this.modals) {
      if (modal.rank > rank && (modal.player ?? player) === player) return modal;
    }
    return undefined;
  }
}

export function layersOf({ routes }: Engine): LayerStack {
  return (routes.layers ??= new LayerStack());
}

/** Puts a layer in the stack until the returned function is called. */
export function attachLayer(
  engine: Engine,
  layer: Layer,
  { modal = false, player }: LayerOptions,
): () => void {
  layer.modal = modal;
  layer.player = player;
  layersOf(engine).attach(layer);
  engine.router.invalidate();
  return () => {
    layersOf(engine).detach(layer);
    engine.router.invalidate();
  };
}
