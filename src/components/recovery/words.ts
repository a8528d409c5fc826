import type { RECOVERY } from '../../core/model/texts/recovery.js';
import type { Translate } from '../../core/model/texts/translate.js';
import type { EngineError } from '../../core/support/engine-error.js';

type Part = 'title' | 'message' | 'resume';

function lostPadKey(part: Part, { context }: EngineError): keyof typeof RECOVERY {
  const { isMultiplayer, needsPress, swapWith } = context;
  const title = needsPress ? 'pad.press' : 'pad.lost';
  if (part === 'title') return isMultiplayer ? `${title}By` : title;
  if (part === 'resume') return 'pad.resume';
  const next = swapWith === undefined ? 'pad.next' : 'pad.nextOrSwap';
  return needsPress ? (isMultiplayer ? next : 'pad.choose') : 'pad.reconnect';
}

/** One part of a screen, in the words of the first code that has any. The error fills them in. */
export function screenText(
  t: Translate<typeof RECOVERY>,
  error: EngineError,
  codes: readonly string[],
  part: Part,
): string | undefined {
  const { context } = error;
  const isLostPad = codes[0] === 'controller-disconnected';
  const player = isLostPad
    ? t('pad.player', { number: Number(context.player) + 1 })
    : context.player;
  return codes
    .flatMap((code) => [
      `${code}.${part}`,
      isLostPad
        ? lostPadKey(part, error)
        : `${code.replace(/^web(gl-context|gpu-device)-/, 'graphics-')}.${part}`,
    ])
    .reduce<string | undefined>(
      (found, key) => found ?? t.find(key, { ...context, player, error }),
      undefined,
    );
}
