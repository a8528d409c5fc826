import { useEffect, useRef, type ReactNode } from 'react';
import type { Step } from '../../core/features/calibration/calibrator.js';
import { CalibratedPad } from '../../core/model/calibration/format.js';

/** Shows a learned control as it will be read, with no render. */
export function LiveBar({
  label,
  answer,
}: {
  label: string;
  answer: NonNullable<Step['answer']>;
}): ReactNode {
  const bar = useRef<HTMLProgressElement>(null);
  useEffect(() => {
    const { pad, travel } = answer;
    const reading = new CalibratedPad({ version: 1, mapping: '', buttons: [travel], axes: [] });
    return pad.engine.scheduler.everyFrame(() => {
      const { value } = reading.update(pad.native).buttons[0]!;
      if (bar.current && bar.current.value !== value) bar.current.value = value;
    });
  }, [answer]);
  return (
    <li>
      <span aria-hidden>{label}</span>
      <progress ref={bar} aria-label={label} value={0} />
    </li>
  );
}
