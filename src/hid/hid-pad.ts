import type { DeviceContext, DeviceUnit } from '../core/devices/contract/define-device.js';
import type { Clock } from '../core/runtime/time/clock.js';
import { Gyro } from './gyro.js';
import { LightBar } from './light.js';
import type { Model } from './models.js';
import { BASIC_BUTTONS_AT, ReportChecker, isBasicReport } from './reports.js';
import { TwinFinder } from './twin.js';
import type { HidBattery, HidStatus } from './types.js';
import { holdOpen, type HidDevice, type InputReportEvent } from './webhid.js';

export interface PadHost extends Pick<DeviceContext, 'connect'> {
  readonly clock: Clock;
  /** Its status, battery, twin or light bar is another. */
  onChange(): void;
}

/**
 * One open pad. On Bluetooth, any output report and the reading of several feature reports switch
 * a pad to extended reports, which can break its ordinary input until it is turned off. So no
 * feature report is ever read, and there is no light bar until a full report has come.
 */
export class HidPad {
  status: HidStatus = 'waiting';
  battery: HidBattery | undefined;
  light: LightBar | undefined;
  /** What `Gyro.Turn` comes from. */
  unit: DeviceUnit | undefined;
  player = 0;
  readonly finder: TwinFinder;
  private readonly checker: ReportChecker;
  private readonly gyro: Gyro;
  private readonly release: () => void;
  private batteryByte = -1;

  constructor(
    readonly device: HidDevice,
    private readonly model: Model,
    private readonly host: PadHost,
  ) {
    this.finder = new TwinFinder(device, model);
    this.checker = new ReportChecker(model);
    this.gyro = new Gyro(model);
    const held = holdOpen(device);
    this.release = () => held.release();
    device.addEventListener('inputreport', this.receive);
    // Another program may hold it, or on Linux the user may have no right to it.
    held.opened.catch(() => {
      this.status = 'denied';
      host.onChange();
    });
  }

  close(): void {
    this.device.removeEventListener('inputreport', this.receive);
    this.light?.stop();
    this.unit?.disconnect();
    this.release();
  }

  private readonly receive = (event: Event): void => {
    const { reportId, data } = event as InputReportEvent;
    const start = this.checker.stateStart(reportId, data);
    if (start >= 0) this.readState(event, data, start);
    else if (this.unit) return;
    else if (isBasicReport(reportId, data))
      this.limit(this.finder.compare(data.getUint8(BASIC_BUTTONS_AT) >> 4));
    else if (this.checker.isHopeless) this.limit(false);
  };

  private limit(hasNewTwin: boolean): void {
    if (this.status === 'limited' && !hasNewTwin) return;
    this.status = 'limited';
    this.host.onChange();
  }

  private readState(event: Event, data: DataView, start: number): void {
    const { model, gyro, host } = this;
    gyro.read(data, start);
    let hasChanged = this.finder.compare(data.getUint8(start + model.buttonsAt) >> 4);
    const batteryByte = data.getUint8(start + model.batteryAt);
    if (batteryByte !== this.batteryByte) {
      this.batteryByte = batteryByte;
      this.battery = model.battery(batteryByte);
      hasChanged = true;
    }
    const isBluetooth = start > 0;
    if (!this.light && !(isBluetooth && gyro.ticks < (model.greeting?.endsAt ?? 0))) {
      this.light = new LightBar(this.device, model, isBluetooth);
      hasChanged = true;
    }
    this.status = 'active';
    const { sender } = (this.unit ??= host.connect(this.device.productName));
    if (hasChanged) host.onChange();

    if (!(gyro.x || gyro.y) || !sender.unit.isConnected) return;
    const turn = sender.control('Turn');
    sender.time = host.clock.timeOf(event);
    turn.report.x = gyro.x;
    turn.report.y = gyro.y;
    turn.send();
  }
}
