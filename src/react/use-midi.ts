import { useMemo } from 'react';
import {
  checkMidi,
  createMidi,
  type MidiActions,
  type MidiOptions,
  type MidiState,
} from '../core/devices/midi/midi.js';
import { DEV } from '../core/support/dev.js';
import type { UseDeviceOptions } from './use-device.js';
import { useSharedDevice } from './use-shared-device.js';

/** The options of `useMidi`. */
export type UseMidiOptions = MidiOptions & UseDeviceOptions;

/** What `useMidi` returns. */
export type UseMidiResult = MidiState & MidiActions;

/** Adds the `Midi.*` controls while mounted. It renders when the status or the instruments change. */
export function useMidi({ enabled, ...options }: UseMidiOptions = {}): UseMidiResult {
  if (DEV) checkMidi(options);
  const [state, { request, send, setLight }] = useSharedDevice(createMidi, {
    ...options,
    enabled,
  });
  return useMemo(() => ({ ...state, request, send, setLight }), [state, request, send, setLight]);
}
