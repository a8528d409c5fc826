import type { Levels } from '../core/features/rumble/motors.js';
import { invalidOption } from '../core/support/binding-error.js';
import { DEV } from '../core/support/dev.js';
import type { Model } from './models.js';
import { writeLightReport } from './reports.js';
import type { HidDevice } from './webhid.js';

/** Blue, red, green and pink as on the console, then orange, teal, yellow and white. */
const PLAYER_COLORS = [
  0x0000ff, 0xff0000, 0x00ff00, 0xff00ff, 0xff6000, 0x00ffff, 0xffff00, 0xffffff,
];
const UNSEATED_COLOR = 0x404040;

export const colorOfPlayer = (player: number): number =>
  PLAYER_COLORS[player % PLAYER_COLORS.length] ?? UNSEATED_COLOR;

/** Has the browser work out a CSS colour, as 0xRRGGBB. What is transparent is dimmer. */
export function parseColor(color: string): number {
  const probe = document.createElement('span');
  probe.style.cssText = 'display:none;forced-color-adjust:none';
  probe.style.color = color;
  document.documentElement.append(probe);
  const computed = probe.style.color && getComputedStyle(probe).color;
  probe.remove();
  if (!computed.startsWith('rgb')) {
    throw invalidOption(
      DEV
        ? `Cannot light a pad in ${JSON.stringify(color)}. Pass a CSS colour by name, or as #hex, rgb() or hsl().`
        : '',
    );
  }
  const [red = 0, green = 0, blue = 0, alpha = 1] = computed.match(/[\d.]+/g)!.map(Number);
  return ((red * alpha) << 16) | ((green * alpha) << 8) | (blue * alpha);
}

/** These pads have no trigger motors, so the weak one stands in, as it does in the Gamepad API. */
const packMotors = ([strong, ...others]: Levels) =>
  (Math.round(255 * Math.max(...others)) << 8) | Math.round(255 * strong);

/**
 * Writes one report at a time, so that a game which sets a colour on each frame builds no queue.
 * A report that leaves the motors out can end a rumble, so each repeats the rumble that is playing.
 */
export class LightBar {
  private wanted = 0;
  private written: number | undefined;
  private motors = 0;
  private writtenMotors = 0;
  private isWriting = false;
  private isStopped = false;
  private sequence = 0;

  constructor(
    private readonly device: HidDevice,
    private readonly model: Model,
    private readonly isBluetooth: boolean,
  ) {}

  show(color: number, rumble: Levels | undefined): void {
    this.motors = rumble ? packMotors(rumble) : 0;
    this.wanted = color;
    if (!this.isWriting) void this.catchUp();
  }

  stop(): void {
    this.isStopped = true;
  }

  private async catchUp(): Promise<void> {
    const { greeting, lightFlag } = this.model;
    this.isWriting = true;
    if (this.isBluetooth && greeting && !this.sequence) await this.write(greeting.releaseFlag, 0);
    // A write can overtake the browser's own start or stop, so what it set is kept up to date.
    let hasSetMotors = this.writtenMotors > 0;
    while (
      !this.isStopped &&
      (this.written !== this.wanted || (hasSetMotors && this.writtenMotors !== this.motors))
    ) {
      hasSetMotors = true;
      this.written = this.wanted;
      await this.write(lightFlag, this.wanted);
    }
    this.isWriting = false;
  }

  private write(lightFlags: number, color: number): Promise<void> {
    const report = this.isBluetooth ? this.model.bluetoothLight : this.model.usbLight;
    const { motors } = this;
    const motorFlags = motors || this.writtenMotors ? this.model.motorFlags : 0;
    this.writtenMotors = motors;
    const effects = { lightFlags, color, motorFlags, motors };
    const bytes = writeLightReport(report, this.sequence++, effects);
    // A pad can go away before the page hears of it.
    return this.device.sendReport(report.id, bytes).catch(() => {});
  }
}
