/** Tells the page's own controls from the game, so that each keeps the input meant for it. */

const TEXT_FIELD =
  'textarea,input:not([type=button]):not([type=submit]):not([type=reset]):not([type=image]):not([type=checkbox]):not([type=radio]):not([type=range]):not([type=color]):not([type=file]),[contenteditable]:not([contenteditable=false]),[role~=textbox],[role~=searchbox],[role~=spinbutton],[role~=combobox]:not(button):not(select):not([aria-haspopup]),[aria-autocomplete]:not([aria-autocomplete=none])';
const PRESSABLE =
  'button,input,select,summary,a[href],audio,video[controls],[role=button],[role=link],[role=checkbox],[role=switch]';
const STEPPABLE =
  'select,audio,video[controls],[type=range],[type=radio],[role=radio],[role=slider],[role=spinbutton],[role=tab],[role=option],[role=listbox],[role=combobox],[role^=menuitem],[role=treeitem]';

/** Events that a menu sends a control on a pad's behalf, which no device takes for its own. */
export const sentEvents = /* @__PURE__ */ new WeakSet<Event>();

/** The element that an event began on, also inside an open shadow root. */
export function originOf(event: Event): Partial<HTMLElement> {
  const target = event.target as Partial<HTMLElement> | null;
  return (target?.shadowRoot ? (event.composedPath()[0] as HTMLElement) : target) ?? {};
}

export function isTextField(element: Partial<HTMLElement>): boolean {
  return !!(
    element.isContentEditable ||
    (element as { editContext?: unknown }).editContext ||
    element.matches?.(TEXT_FIELD)
  );
}

export const isClickKey = (code: string): boolean =>
  code === 'Space' || code === 'Enter' || code === 'NumpadEnter';

/** Whether this key would operate the element. */
export function operates(code: string, element: Partial<HTMLElement>): boolean {
  const isStep = /^(Arrow|Page|Home|End)/.test(code);
  if (!isStep && !isClickKey(code)) return false;
  return !!element.matches?.(isStep ? STEPPABLE : `${PRESSABLE},${STEPPABLE}`);
}

/** Whether a pointer event began on a control of the page, looking no further out than the game. */
export function isOnPageControl(event: Event, game: HTMLElement | undefined): boolean {
  for (const target of event.composedPath() as Partial<HTMLElement>[]) {
    if (target === game) break;
    if (target.matches?.(`${TEXT_FIELD},${PRESSABLE},${STEPPABLE},label`)) return true;
  }
  return false;
}
