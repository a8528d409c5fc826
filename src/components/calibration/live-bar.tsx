import { useEffect, useRef, type ReactNode } from 'react';
import type { Calibrating, CalibrationStep } from '../../react/screens/use-calibrator.js';

/** Shows a learned control as it will be read, with no render. */
export function LiveBar({
  label,
  answer,
  calibrator,
}: Pick<Calibrating, 'calibrator'> & {
  label: string;
  answer: NonNullable<CalibrationStep['answer']>;
}): ReactNode {
  const bar = useRef<HTMLProgressElement>(null);
  useEffect(
    () =>
      calibrator.follow(answer, (value) => {
        if (bar.current && bar.current.value !== value) bar.current.value = value;
      }),
    [calibrator, answer],
  );
  return (
    <li>
      <span aria-hidden>{label}</span>
      <progress ref={bar} aria-label={label} value={0} />
    </li>
  );
}
