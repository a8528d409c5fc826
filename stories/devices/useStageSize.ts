import { useLayoutEffect, useState, type RefObject } from 'react';

/** The size of the box around a canvas, which changes when a phone is turned. */
export function useStageSize(canvas: RefObject<HTMLCanvasElement | null>) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const stage = canvas.current!.parentElement!;
    const measure = () => setSize({ width: stage.clientWidth, height: stage.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(stage);
    return () => observer.disconnect();
  }, [canvas]);
  return size;
}
