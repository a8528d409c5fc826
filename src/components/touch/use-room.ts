import { useRef, useState } from 'react';
import { useCommitEffect } from '../../react/internal/effects.js';
import { share } from '../../core/support/snapshots.js';

/** The safe part of a box, in its own pixels. */
export interface Room {
  readonly width: number;
  readonly height: number;
  /** The player's text size, where 1 is 16 px or less. */
  readonly textScale: number;
}

/** Follows the size of an element. Until it is laid out, the size is 0. */
export function useRoom() {
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>({ width: 0, height: 0, textScale: 1 });
  useCommitEffect(() => {
    const element = ref.current!;
    const measure = () => {
      const { fontSize } = getComputedStyle(element.ownerDocument.documentElement);
      const textScale = Math.max(1, parseFloat(fontSize) / 16 || 1);
      const next = { width: element.clientWidth, height: element.clientHeight, textScale };
      setRoom((previous) => share(previous, next));
    };
    measure();
    if (typeof ResizeObserver === 'undefined') return undefined;
    const observer = new ResizeObserver(measure);
    // A child that is sized in rem tells of a change of the text size.
    for (const box of [element, ...element.children]) observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return [ref, room] as const;
}
