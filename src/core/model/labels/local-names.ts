import type { Translate } from '../texts/translate.js';
import type { LabelStyle } from './labels.js';

// prettier-ignore
const NUMPAD_SIGNS: Readonly<Record<string, string>> = {
  Add: '+', Subtract: '−', Multiply: '×', Divide: '÷', Decimal: '.', Equal: '=', Comma: ',',
};
const SUFFIXES: Readonly<Record<string, string>> = { Positive: '+', Negative: '−', X: 'X', Y: 'Y' };

/** Names a control in a locale's words. One that it has no words for keeps its English name. */
export function localNamesOf(t: Translate<object>): NonNullable<LabelStyle['localName']> {
  function ofKey(control: string, english: string): string | undefined {
    const pad = /^Numpad(.+)/.exec(control)?.[1];
    // English spells the signs out.
    if (pad && /^en\b/.test(t.lang)) return undefined;
    if (pad) return t.find('numpad', { key: NUMPAD_SIGNS[pad] ?? t.find(pad) ?? pad });
    const [, side, cap] = /^(?:(Left|Right) )?(Shift|Ctrl|Alt|Option|Cmd|Win)$/.exec(english) ?? [];
    if (!cap) return t.find(control === 'Char.Space' ? 'Space' : control);
    const key = t.find(cap === 'Ctrl' ? 'Control' : cap) ?? cap;
    return side ? t.find(`${side.toLowerCase()}Key`, { key }) : key;
  }

  function ofDevice(control: string): string | undefined {
    const [, kind, number] = /^(\D+)(\d+)$/.exec(control) ?? [];
    if (kind) return t.find(kind, { number: Number(number) });
    const [, stem, side] = /^(.+\w)(Up|Down|Left|Right|Positive|Negative|X|Y)$/.exec(control) ?? [];
    const own = t.find(control);
    const whole = stem && ofDevice(stem);
    if (own || !whole) return own;
    return SUFFIXES[side!]
      ? `${whole} ${SUFFIXES[side!]}`
      : t.find(side!.toLowerCase(), { control: whole });
  }

  return (control, english, { family, layout }) => {
    if (layout.has(control)) return english;
    const local = /^(?!Char)\w+\./.test(control)
      ? (t.find(control.replace(/^Pad/, family)) ?? ofDevice(control))
      : ofKey(control, english);
    return local ?? english;
  };
}
