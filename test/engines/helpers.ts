import { onTestFinished } from 'vitest';

/** Listens as an engine does, and logs what it hears as "keydown KeyZ". */
export function listenAsEngine(
  target: EventTarget,
  types = ['keydown', 'keyup'],
  { prevents = false, capture = false } = {},
) {
  const log: string[] = [];
  const hear = (event) => {
    log.push(`${event.type} ${event.code ?? ''}`.trim());
    if (prevents) event.preventDefault();
  };
  for (const type of types) {
    target.addEventListener(type, hear, capture);
    onTestFinished(() => target.removeEventListener(type, hear, capture));
  }
  return log;
}
