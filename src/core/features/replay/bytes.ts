/** A growing buffer. Once it is large enough, writing allocates nothing. */
export class ByteWriter {
  length = 0;
  bytes = new Uint8Array(256);
  view = new DataView(this.bytes.buffer);

  /** Makes room for `count` more bytes. Call it before writing them. */
  reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const bytes = new Uint8Array((this.length + count) * 2);
    bytes.set(this.bytes);
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }

  byte(value: number): void {
    this.reserve(1);
    this.bytes[this.length++] = value;
  }

  /** A whole number below 2³², seven bits to a byte, lowest first. */
  varint(value: number): void {
    for (; value > 127; value >>>= 7) this.byte(value | 128);
    this.byte(value);
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    return this.bytes.slice(0, this.length);
  }
}

/** Reads what a `ByteWriter` wrote. It throws what `damaged` makes, rather than read past the end. */
export class ByteReader {
  private at = 0;
  private readonly view: DataView;

  constructor(
    bytes: Uint8Array,
    readonly damaged: () => Error,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get isAtEnd(): boolean {
    return this.at === this.view.byteLength;
  }

  byte(): number {
    return this.view.getUint8(this.take(1));
  }

  varint(): number {
    for (let value = 0, shift = 0; shift < 32; shift += 7) {
      const byte = this.byte();
      value |= (byte & 127) << shift;
      if (byte < 128) return value >>> 0;
    }
    throw this.damaged();
  }

  float32(): number {
    return this.view.getFloat32(this.take(4), true);
  }

  float64(): number {
    return this.view.getFloat64(this.take(8), true);
  }

  private take(count: number): number {
    if (this.at + count > this.view.byteLength) throw this.damaged();
    return (this.at += count) - count;
  }
}

/** Few enough to pass as arguments, and a multiple of 3, so that only the last chunk is padded. */
const CHUNK = 6144;

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK)
    text += btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK)));
  return text;
}

export function fromBase64(text: string, damaged: () => Error): Uint8Array {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    throw damaged();
  }
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
