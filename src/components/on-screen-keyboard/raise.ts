/** Puts a keyboard where it can be seen and clicked. */
import { Cleanups } from '../../core/support/cleanups.js';
import type { TypedField } from '../../react/typing/use-typed-fields.js';

/** The open panels, and whose they are. */
const panels = /* @__PURE__ */ new Map<HTMLElement, number>();

/** Gives each of several panels a place of its own, in the order of their players. */
function arrange(page: Document): void {
  const open = [...panels].filter(([panel]) => panel.ownerDocument === page);
  open.sort((a, b) => a[1] - b[1]);
  open.forEach(([panel], slot) => {
    if (open.length > 1) panel.dataset.slot = String(slot % 4);
    else delete panel.dataset.slot;
    panel.toggleAttribute('data-pair', open.length === 2);
  });
}

const indexOf = (element: Element) => [...element.parentElement!.children].indexOf(element);

/** Shows the panel over everything, clear of the field if it can be. Returns what undoes it. */
export function raise(
  panel: HTMLElement,
  { field, player = 0 }: TypedField,
  onKeyClick: (row: number, column: number) => void,
): () => void {
  const cleanups = new Cleanups();
  const { ownerDocument } = panel;
  const home = panel.parentElement!;
  // All that is outside a modal dialog is inert. In another tree, the panel would lose its styles.
  const dialog = field.closest('dialog');
  if (dialog?.getRootNode() === panel.getRootNode() && !dialog.contains(panel)) {
    dialog.append(panel);
    cleanups.add(() => home.append(panel));
  }
  // The top layer is over modal dialogs and fullscreen canvases. jsdom has none.
  if (panel.togglePopover && panel.isConnected) {
    panel.popover = 'manual';
    panel.togglePopover(true);
  }
  const { top, bottom } = field.getBoundingClientRect();
  const room = ownerDocument.defaultView!.innerHeight - panel.offsetTop;
  if (bottom > panel.offsetTop && top >= room) panel.dataset.side = 'top';
  panels.set(panel, player);
  arrange(ownerDocument);

  // A press on a key must neither take the focus nor count as one outside the field's dialog.
  for (const type of ['pointerdown', 'mousedown', 'touchstart', 'click'])
    cleanups.listen(panel, type, (event) => event.stopPropagation());
  cleanups.listen(panel, 'mousedown', (event) => event.preventDefault());
  // React would miss the click in a dialog that is outside its root.
  cleanups.listen(panel, 'click', ({ target }) => {
    const key = (target as Element).closest('.rgi-osk-key');
    if (key) onKeyClick(indexOf(key.parentElement!), indexOf(key));
  });
  cleanups.add(() => {
    delete panel.dataset.side;
    panels.delete(panel);
    arrange(ownerDocument);
  });
  return cleanups.run;
}
