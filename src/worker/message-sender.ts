import { BATCH, CAPACITY, LANE, type Sender, type ToWorker } from './protocol.js';

/** Posts each record at once, until so many are unconfirmed that the worker must be stalled. */
export class MessageSender implements Sender {
  private unconfirmed = 0;
  /** The latest record of each lane that found no room. The page updates a lane's record in place. */
  private readonly spilled = new Map<number, ToWorker>();

  constructor(private readonly port: MessagePort) {}

  send(record: Float64Array, control: string): void {
    const message = { type: 'record', record, control } as const;
    if (this.unconfirmed < CAPACITY) this.post(message);
    else this.spilled.set(record[LANE]!, message);
  }

  /** The worker has taken a batch. */
  confirm(): void {
    this.unconfirmed -= BATCH;
    for (const message of this.spilled.values()) this.post(message);
    this.spilled.clear();
  }

  private post(message: ToWorker): void {
    this.unconfirmed++;
    this.port.postMessage(message);
  }
}
