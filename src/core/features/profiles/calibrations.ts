import { CalibratedPad, isCalibration, type Calibration } from '../../model/calibration/format.js';
import type { Profiles } from '../../model/profile/format.js';
import { readSetting } from '../../model/profile/settings.js';
import { NO_PLAYER, type Unit } from '../../runtime/signals/unit.js';
import { seatsOf, type SeatsHost } from '../players/seats.js';

/** Finds a pad's calibration and its owner: the pad's own player, or else the first who has one. */
export function findCalibration(
  profiles: Profiles,
  pad: Unit,
): [Calibration, player: number] | undefined {
  const found = profiles.flatMap((profile, player) => {
    const value = readSetting(profile, { name: 'calibration', device: pad.id });
    return isCalibration(value) ? [[value, player] as [Calibration, number]] : [];
  });
  return found.find(([, player]) => player === pad.player) ?? found[0];
}

interface Lookup {
  readonly profiles: Profiles;
  readonly player: number;
  readonly translator: CalibratedPad | undefined;
}

/** Caches each calibrated pad's translator, and seats a pad whose calibration has `keepsPlayer`. */
export class Calibrations {
  private readonly known = new WeakMap<Unit, Lookup>();

  constructor(private readonly host: SeatsHost) {}

  translatorOf(pad: Unit, profiles: Profiles): CalibratedPad | undefined {
    const last = this.known.get(pad);
    const isCurrent = last?.profiles === profiles && last.player === pad.player;
    return isCurrent ? last.translator : this.lookUp(pad, profiles, last?.translator);
  }

  private lookUp(pad: Unit, profiles: Profiles, last: CalibratedPad | undefined) {
    const { host } = this;
    const [calibration, player = NO_PLAYER] = findCalibration(profiles, pad) ?? [];
    const isNew = calibration !== last?.calibration;
    const hasTwin = host.units.pads.some((other) => other.id === pad.id && other.player === player);
    if (isNew && calibration?.keepsPlayer && pad.player < 0 && !hasTwin)
      seatsOf(host).assign(pad, player);
    const translator = isNew ? calibration && new CalibratedPad(calibration) : last;
    this.known.set(pad, { profiles, player: pad.player, translator });
    return translator;
  }
}
