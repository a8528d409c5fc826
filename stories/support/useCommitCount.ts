import { useEffect, useRef } from 'react';

/** A ref for a `Readout` that counts the calling component's renders without causing any. */
export function useCommitCount() {
  const output = useRef<HTMLOutputElement>(null);
  useEffect(() => {
    if (output.current) output.current.value = String(Number(output.current.value) + 1);
  });
  return output;
}
