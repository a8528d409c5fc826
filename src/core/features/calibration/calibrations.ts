import type { CalibrationSource } from '../../devices/gamepad/gamepad.js';
import { isCalibration, type Calibration } from '../../model/calibration/format.js';
import type { Profiles } from '../../model/profile/format.js';
import { readSetting } from '../../model/profile/settings.js';
import { NO_PLAYER, type Unit } from '../../runtime/signals/unit.js';
import { seatsOf, type SeatsHost } from '../players/seats.js';
import { profilesOf, type ProfilesHost } from '../profiles/store.js';

export type CalibrationHost = ProfilesHost & SeatsHost;

/** A pad's calibration and whose it is: its own player's, or else the first that has one. */
export function findCalibration(
  host: ProfilesHost,
  pad: Unit,
): [Calibration, player: number] | undefined {
  const found = profilesOf(host).players.flatMap((profile, player) => {
    const value = readSetting(profile, { name: 'calibration', device: pad.id });
    return isCalibration(value) ? [[value, player] as [Calibration, number]] : [];
  });
  return found.find(([, player]) => player === pad.player) ?? found[0];
}

/** Gives each pad's calibration, and seats a pad whose calibration keeps it with a player. */
export function createCalibrationSource(host: CalibrationHost): CalibrationSource {
  const profiles = profilesOf(host);
  const known = new WeakMap<
    Unit,
    { profiles: Profiles; player: number; calibration?: Calibration }
  >();

  function lookUp(pad: Unit): Calibration | undefined {
    const [calibration, player = NO_PLAYER] = findCalibration(host, pad) ?? [];
    const hasTwin = host.units.pads.some((other) => other.id === pad.id && other.player === player);
    const isNew = calibration !== known.get(pad)?.calibration;
    if (isNew && calibration?.keepsPlayer && pad.player < 0 && !hasTwin)
      seatsOf(host).assign(pad, player);
    known.set(pad, { profiles: profiles.players, player: pad.player, calibration });
    return calibration;
  }

  return (pad) => {
    const last = known.get(pad);
    return last?.profiles === profiles.players && last.player === pad.player
      ? last.calibration
      : lookUp(pad);
  };
}
