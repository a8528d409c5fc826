import { useEffect, useState } from 'react';
import { saverOf } from '../../core/features/profiles/saver.js';
import { profilesOf } from '../../core/features/profiles/store.js';
import { HORIZONTAL } from '../../core/model/controls/resolve.js';
import { withProfile, withSetting } from '../../core/model/profile/edit.js';
import type { Profiles } from '../../core/model/profile/format.js';
import { readSetting } from '../../core/model/profile/settings.js';
import { RESERVED_ENTIRELY } from '../../core/runtime/signals/report.js';
import type { Signal } from '../../core/runtime/signals/signal.js';
import { useEngine } from '../internal/context.js';
import { useCommitEffect, useLatest } from '../internal/effects.js';
import { PAUSE_MS } from '../menu/mash-guard.js';
import { usePadChoices, type PadChoices } from './use-pad-choices.js';
import type { UnknownPad } from './use-unknown-pad.js';

/** A calibration of any version counts, as does the mark that an offer leaves in its place. */
const wasOffered = (profiles: Profiles, { id }: UnknownPad) =>
  profiles.some((profile) => readSetting(profile, { name: 'calibration', device: id }));

/** Whether no earlier visit has made the offer to this model. It is `undefined` until that is known. */
export function useIsNewModel(pad: UnknownPad): boolean | undefined {
  const engine = useEngine();
  const [isNew, setNew] = useState<boolean>();
  useCommitEffect(() => {
    const isMissing = !wasOffered(profilesOf(engine).players, pad);
    setNew((known) => known ?? isMissing);
  }, [engine, pad]);
  return isNew;
}

/** Someone who is mashing buttons, or jumping as they run, is playing and not choosing. */
function isPlay(signal: Signal): boolean {
  return [...signal.unit.signals.values()].some((other) => {
    if (other.shape === 'vector') return other.down & HORIZONTAL;
    if (other.shape === 'axis') return false;
    if (other.control.includes('DPad')) return other.down;
    const before = other === signal ? other.earlierPressTime : other.pressTime;
    return other.pressNumber && signal.time - before < PAUSE_MS;
  });
}

/** Calls back after `ms`. With `isIdle`, any press starts that time again. */
export function useTimeLimit(ms: number, isIdle: boolean, callback: () => void): void {
  const { transaction, router } = useEngine();
  const latest = useLatest(callback);
  useEffect(() => {
    const { clock, timers } = transaction;
    const timer = { at: 0, run: () => transaction.defer(() => latest.current()) };
    function restart(): void {
      timers.stop(timer);
      timer.at = clock.now() + ms;
      timers.start(timer);
    }
    transaction.run(restart);
    const stop = router.observers.add(({ signal }) => isIdle && signal.pressed && restart());
    return () => (stop(), timers.stop(timer));
  }, [transaction, router, ms, isIdle, latest]);
}

/** Lets one pad answer the offer while it plays on, and notes in the profile that it was asked. */
export function useSetupOffer(pad: UnknownPad, choices: Omit<PadChoices, 'hears'>): void {
  const engine = useEngine();
  usePadChoices({
    ...choices,
    sharesMoves: true,
    hears: ({ signal, reservedFor }) =>
      signal.unit === pad &&
      reservedFor < RESERVED_ENTIRELY &&
      (/DPad|Stick/.test(signal.control) || !isPlay(signal)),
  });
  useEffect(() => {
    if (profilesOf(engine).saved.isUnnamed) return;
    const key = { name: 'calibration', device: pad.id };
    saverOf(engine).edit((profiles) =>
      wasOffered(profiles, pad)
        ? profiles
        : withProfile(profiles, 0, (profile) => withSetting(profile, key, { offered: true })),
    );
  }, [engine, pad]);
}
