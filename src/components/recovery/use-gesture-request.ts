import { useEffect, useState } from 'react';
import type { EngineError } from '../../core/support/engine-error.js';
import { Cleanups } from '../../core/support/cleanups.js';

/** A screen that outlasts "Turn on sound" asks for a click or key, and tries again on each. */
export function useGestureRequest(error: EngineError, tryToResume: (() => void) | undefined) {
  const [hasTried, setHasTried] = useState(false);
  const needsGesture = hasTried && error.code === 'audio-suspended';
  useEffect(() => {
    const cleanups = new Cleanups();
    if (needsGesture && tryToResume)
      for (const type of ['click', 'keyup']) cleanups.listen(document, type, tryToResume);
    return cleanups.run;
  }, [needsGesture, tryToResume]);
  const resume =
    tryToResume &&
    (() => {
      setHasTried(true);
      tryToResume();
    });
  return { resume, needsGesture };
}
