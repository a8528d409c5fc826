import type { Model } from './models.js';

/** The sensors' nominal scales. */
const DEGREE_PER_SECOND = 16;
const GRAVITY = 8192;

/** Makes a turn about as far as the same move of a mouse, so that one action can take both. */
const UNITS_PER_DEGREE = 10;
/** Slower than this is the sensor's noise. */
const LEAST_RATE = 0.4 * DEGREE_PER_SECOND;
/** After a longer gap between reports, nobody knows how the pad moved. */
const LONGEST_STEP_SECONDS = 0.1;

/** The pad is at rest while no reading strays further than this from the first. */
const RATE_TREMOR = 1.5 * DEGREE_PER_SECOND;
const GRAVITY_TREMOR = 0.03 * GRAVITY;
const REST_SECONDS = 1;
/** Drift changes slowly, so a jump may be a steady turn, and has to last longer to be believed. */
const JUMP = DEGREE_PER_SECOND;
const JUMP_SECONDS = 4;
const MOST_DRIFT = 8 * DEGREE_PER_SECOND;

/** Pitch, yaw and roll, and then the accelerometer's three. */
const READINGS = 6;

/** Turns a pad's rates into distances, less the drift that it shows at rest. */
export class Gyro {
  /** How far the last report turned, to the right and down. */
  x = 0;
  y = 0;
  /** The time that it covered. */
  seconds = 0;
  /** The pad's own clock, or -1 before the first report. */
  ticks = -1;
  private readonly readings = new Int16Array(READINGS);
  private readonly readingsAtRest = new Int16Array(READINGS);
  private restSeconds = 0;
  private restPitch = 0;
  private restYaw = 0;
  private pitchDrift = 0;
  private yawDrift = 0;
  private knowsDrift = false;

  constructor(private readonly model: Model) {}

  read(data: DataView, start: number): void {
    const { readings, model } = this;
    const at = start + model.clockAt;
    const ticks = model.clockBytes === 2 ? data.getUint16(at, true) : data.getUint32(at, true);
    // Reports reach the page in bunches, so only the pad's clock times them. It wraps round.
    const passed = ticks - this.ticks + (ticks < this.ticks ? 256 ** model.clockBytes : 0);
    const seconds = passed / model.ticksPerSecond;
    this.seconds = this.ticks < 0 || seconds > LONGEST_STEP_SECONDS ? 0 : seconds;
    this.ticks = ticks;
    for (let i = 0; i < READINGS; i++)
      readings[i] = data.getInt16(start + model.gyroAt + 2 * i, true);
    this.learnDrift();

    // The pad counts a turn to the left, and its nose going up, as positive.
    const right = this.yawDrift - readings[1]!;
    const down = this.pitchDrift - readings[0]!;
    const isNoise = right * right + down * down < LEAST_RATE * LEAST_RATE;
    const scale = isNoise ? 0 : (this.seconds * UNITS_PER_DEGREE) / DEGREE_PER_SECOND;
    this.x = right * scale;
    this.y = down * scale;
  }

  private learnDrift(): void {
    const { readings, readingsAtRest, seconds } = this;
    for (let i = 0; i < READINGS; i++) {
      if (Math.abs(readings[i]! - readingsAtRest[i]!) > (i < 3 ? RATE_TREMOR : GRAVITY_TREMOR))
        return this.restartRest();
    }
    this.restSeconds += seconds;
    this.restPitch += readings[0]! * seconds;
    this.restYaw += readings[1]! * seconds;
    if (this.restSeconds < REST_SECONDS) return;

    const pitch = this.restPitch / this.restSeconds;
    const yaw = this.restYaw / this.restSeconds;
    const change = Math.max(Math.abs(pitch - this.pitchDrift), Math.abs(yaw - this.yawDrift));
    if (this.knowsDrift && change > JUMP && this.restSeconds < JUMP_SECONDS) return;
    if (Math.max(Math.abs(pitch), Math.abs(yaw)) <= MOST_DRIFT) {
      this.pitchDrift = pitch;
      this.yawDrift = yaw;
      this.knowsDrift = true;
    }
    this.restartRest();
  }

  private restartRest(): void {
    this.readingsAtRest.set(this.readings);
    this.restSeconds = this.restPitch = this.restYaw = 0;
  }
}
