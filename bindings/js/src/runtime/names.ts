import { type Memory, encodeText } from "./memory";

/** Room for about a thousand. When it is full, all are forgotten. */
const ROOM = 16 * 1024;

/** The names of the units that have lately asked, kept in the engine's memory so that each is encoded once. */
export class Names {
  private readonly addresses = new Map<string, number>();
  private start = 0;
  private size = 0;
  private used = 0;

  constructor(private readonly memory: Memory) {}

  /** Where a name's length is, with its bytes after that. It lasts until the next is asked for. */
  addressOf(name: string): number {
    return this.addresses.get(name) ?? this.add(name);
  }

  private add(name: string): number {
    const bytes = encodeText(name, "unit");
    const size = (bytes.length + 7) & ~3;
    if (this.used + size > this.size) this.clear(Math.max(size, ROOM));
    const address = this.start + this.used;
    this.memory.setInt(address, bytes.length);
    this.memory.bytes.set(bytes, address + 4);
    this.used += size;
    this.addresses.set(name, address);
    return address;
  }

  private clear(size: number): void {
    const start = this.memory.allocate(size);
    this.memory.release(this.start, this.size);
    this.addresses.clear();
    this.start = start;
    this.size = size;
    this.used = 0;
  }
}
