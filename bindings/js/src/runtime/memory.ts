import { TilewayError, mismatch } from "./error";

/** What either build of the C interface exports. */
export interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly tileway_alloc: (size: number) => number;
  readonly tileway_dealloc: (address: number, size: number) => void;
  readonly tileway_last_error: () => number;
  readonly tileway_version: () => number;
  readonly tileway_live_handles: () => number;
  readonly tileway_name: (enumeration: number, value: number) => number;
}

/** Enough for the arguments of all but bulk calls. */
const STACK_SIZE = 16 * 1024;

const LONGEST_NAME = 256;

/** The engine's memory, and a stack in it for the arguments of calls. */
export class Memory {
  bytes!: Uint8Array;
  ints!: Int32Array;
  floats!: Float64Array;
  private buffer: ArrayBuffer | undefined;
  private readonly end: number;
  /** The next free address. To release what a call reserved, note this and `spilled.length`, and `unwind` to them. */
  top: number;
  /** The address and size of each argument that did not fit. */
  readonly spilled: (readonly [number, number])[] = [];

  constructor(private readonly exports: Exports) {
    this.top = this.allocate(STACK_SIZE);
    this.end = this.top + STACK_SIZE;
  }

  /** Growth replaces the buffer, so this must follow every call into the engine. */
  refresh(): void {
    const buffer = this.exports.memory.buffer;
    if (buffer === this.buffer) return;
    this.buffer = buffer;
    this.bytes = new Uint8Array(buffer);
    this.ints = new Int32Array(buffer);
    this.floats = new Float64Array(buffer);
  }

  reserve(size: number): number {
    if (this.top + size > this.end) {
      const address = this.allocate(size);
      this.spilled.push([address, size]);
      return address;
    }
    const address = this.top;
    this.top += (size + 7) & ~7;
    return address;
  }

  unwind(top: number, spills: number): void {
    this.top = top;
    if (this.spilled.length === spills) return;
    for (const [address, size] of this.spilled.splice(spills)) this.release(address, size);
  }

  /** Outside the stack: it lasts until `release`. */
  allocate(size: number): number {
    const address = size < 2 ** 31 ? this.exports.tileway_alloc(size) >>> 0 : 0;
    if (address === 0) throw new TilewayError("out_of_memory", `there is no room for an argument of ${size} bytes`);
    this.refresh();
    return address;
  }

  release(address: number, size: number): void {
    this.exports.tileway_dealloc(address, size);
  }

  int(at: number): number {
    return this.ints[at >>> 2] as number;
  }

  address(at: number): number {
    return this.int(at) >>> 0;
  }

  setInt(at: number, value: number): void {
    this.ints[at >>> 2] = value;
  }

  /** Reserves a copy of these bytes, with a zero byte after them. */
  putBytes(bytes: Uint8Array): number {
    const address = this.reserve(bytes.length + 1);
    this.bytes.set(bytes, address);
    this.bytes[address + bytes.length] = 0;
    return address;
  }

  /** The same for a user's text. `name` is for errors. */
  putText(value: unknown, name: string): number {
    const address = typeof value === "string" ? this.putName(value) : 0;
    return address !== 0 ? address : this.putBytes(encodeText(value, name));
  }

  /** The same for a name in plain ASCII, which needs no encoding. For any other text it answers 0. */
  private putName(name: string): number {
    const length = name.length;
    if (length > LONGEST_NAME) return 0;
    const address = this.reserve(length + 1);
    const bytes = this.bytes;
    for (let index = 0; index < length; index++) {
      const code = name.charCodeAt(index);
      if (code === 0 || code > 127) return 0;
      bytes[address + index] = code;
    }
    bytes[address + length] = 0;
    return address;
  }

  /** The text that starts at this address and ends at a zero byte. */
  text(address: number): string {
    let binary = "";
    for (let at = address >>> 0; this.bytes[at] !== 0; at++) binary += String.fromCharCode(this.bytes[at] as number);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- mini games have no TextDecoder
    return decodeURIComponent(escape(binary));
  }
}

/** Text for the C interface, where a zero byte would end it. */
export function encodeText(value: unknown, name: string): Uint8Array {
  if (typeof value === "string" && value.includes("\0")) throw mismatch(name, "free of zero characters", value);
  return toUtf8(value, name);
}

export function toUtf8(value: unknown, name: string): Uint8Array {
  if (typeof value !== "string") throw mismatch(name, "a string", value);
  let binary: string;
  try {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- mini games have no TextEncoder
    binary = unescape(encodeURIComponent(value));
  } catch {
    throw mismatch(name, "well-formed Unicode", value);
  }
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
