/** Keyboard events as a US keyboard makes them. Engines go by `code`, by `key` or by `keyCode`. */
import { sentEvents } from '../../devices/page/page-controls.js';
import { modifierBit, toModifiers } from '../../model/controls/keys.js';

/** The `keyCode` of each key that has no place in a run, and what it types without and with Shift. */
// prettier-ignore
const KEYS: Readonly<Record<string, readonly [keyCode: number, characters?: string]>> = {
  Backspace: [8], Tab: [9], Enter: [13], Shift: [16], Control: [17], Alt: [18], Pause: [19],
  CapsLock: [20], Escape: [27], Space: [32, ' '], PageUp: [33], PageDown: [34], End: [35],
  Home: [36], ArrowLeft: [37], ArrowUp: [38], ArrowRight: [39], ArrowDown: [40], PrintScreen: [44],
  Insert: [45], Delete: [46], Meta: [91], ContextMenu: [93], NumpadMultiply: [106, '*'],
  NumpadAdd: [107, '+'], NumpadSubtract: [109, '-'], NumpadDecimal: [110, '.'],
  NumpadDivide: [111, '/'], NumLock: [144], ScrollLock: [145], Semicolon: [186, ';:'],
  Equal: [187, '=+'], Comma: [188, ',<'], Minus: [189, '-_'], Period: [190, '.>'],
  Slash: [191, '/?'], Backquote: [192, '`~'], BracketLeft: [219, '[{'], Backslash: [220, '\\|'],
  BracketRight: [221, ']}'], Quote: [222, '\'"'], IntlBackslash: [226, '\\|'],
};

function lookUp(name: string): (typeof KEYS)[string] {
  const [, kind, rest = ''] = /^(Key|Digit|Numpad|F)(.|\d\d)$/.exec(name) ?? [];
  if (kind === 'Key') return [rest.charCodeAt(0), rest.toLowerCase() + rest];
  if (kind === 'Digit') return [48 + +rest, rest + ')!@#$%^&*('[+rest]];
  if (kind === 'Numpad') return [96 + +rest, rest];
  return kind === 'F' && +rest ? [111 + +rest] : (KEYS[name] ?? [0]);
}

/** Sends a key's press or release, which no device hears. `modifiers` are the bits of those held. */
export function sendKeyEvent(
  target: Node | Window,
  type: 'keydown' | 'keyup',
  code: string,
  modifiers: number,
  repeat = false,
): void {
  const isModifier = modifierBit(code) > 0;
  const name = isModifier ? code.replace(/Left|Right/, '') : code.replace('NumpadEnter', 'Enter');
  const [keyCode, characters] = lookUp(name);
  const { shift, control, alt, meta } = toModifiers(modifiers);
  const key = characters ? (characters[+shift] ?? characters) : name;
  const view =
    'nodeType' in target ? (target.ownerDocument ?? (target as Document)).defaultView : target;

  function send(kind: string, number: number, charCode: number): boolean {
    const event = new (view as typeof window).KeyboardEvent(kind, {
      bubbles: true,
      cancelable: true,
      composed: true,
      code,
      key,
      repeat,
      location: isModifier ? (code.endsWith('Right') ? 2 : 1) : code.startsWith('Numpad') ? 3 : 0,
      shiftKey: shift,
      ctrlKey: control,
      altKey: alt,
      metaKey: meta,
    });
    // Not every browser takes the older fields in the constructor.
    for (const [field, value] of Object.entries({ keyCode: number, which: number, charCode, view }))
      Object.defineProperty(event, field, { value, enumerable: true });
    sentEvents.add(event);
    return target.dispatchEvent(event);
  }

  const typed = characters ? key.charCodeAt(0) : name === 'Enter' ? keyCode : 0;
  if (send(type, keyCode, 0) && type === 'keydown' && typed && !control && !meta)
    send('keypress', typed, typed);
}
