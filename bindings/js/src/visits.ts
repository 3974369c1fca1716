// What a range knows, copied out of the engine, so that the garbage collector sees all of it.

import { reached } from "./generated/codecs";
import type { Reached } from "./generated/data";
import { type Answer, wordOf } from "./runtime/codec";
import type { Engine } from "./runtime/engine";

/** The cells of a range, with no object for each. */
export interface RangeArrays {
  /** Three numbers for each cell: its x, its y and its floor. */
  cells: Int32Array;
  /** One for each cell. */
  costs: Float64Array;
}

/** A visit is laid out as a `Reached`. The word after its cell is the engine's, and is negative if it can only cross. */
const WORDS = reached.size >> 2;
const COST = wordOf(reached, "cost") >> 1;

/** A buffer takes as long to make as a small search, so small ranges share one of this many words. */
const SHARED_WORDS = 8192;

class Page {
  readonly ints: Int32Array;
  readonly floats: Float64Array;
  used = 0;

  constructor(words: number) {
    this.ints = new Int32Array(words);
    this.floats = new Float64Array(this.ints.buffer);
  }
}

let shared = new Page(0);

function pageFor(words: number): Page {
  if (words > SHARED_WORDS / 2) return new Page(words);
  return shared.used + words > shared.ints.length ? (shared = new Page(SHARED_WORDS)) : shared;
}

/** @internal */
export class Visits {
  private readonly page: Page;
  private readonly first: number;

  constructor(
    { memory }: Engine,
    address: number,
    readonly count: number,
  ) {
    const words = count * WORDS;
    const page = (this.page = pageFor(words));
    page.ints.set(memory.ints.subarray(address >>> 2, (address >>> 2) + words), (this.first = page.used));
    page.used += words;
  }

  /** Those that the mover can only cross, or else the others. */
  list(arePasses: boolean): Reached[] {
    const { ints, floats } = this.page;
    const all = new Array<Reached>(this.count);
    const toCost = COST;
    const words = WORDS;
    let count = 0;
    for (let at = this.first, end = at + this.count * words; at < end; at += words) {
      if ((ints[at + 3] as number) < 0 !== arePasses) continue;
      const x = ints[at] as number;
      const y = ints[at + 1] as number;
      const floor = ints[at + 2];
      all[count++] = { cell: floor ? [x, y, floor] : [x, y], cost: floats[(at >> 1) + toCost] as number };
    }
    if (count < all.length) all.length = count;
    return all;
  }

  /** Those that it can stop on. */
  arrays(): RangeArrays {
    const { ints, floats } = this.page;
    const cells = new Int32Array(3 * this.count);
    const costs = new Float64Array(this.count);
    let count = 0;
    for (let at = this.first, end = at + this.count * WORDS; at < end; at += WORDS) {
      if ((ints[at + 3] as number) < 0) continue;
      cells[3 * count] = ints[at] as number;
      cells[3 * count + 1] = ints[at + 1] as number;
      cells[3 * count + 2] = ints[at + 2] as number;
      costs[count++] = floats[(at >> 1) + COST] as number;
    }
    return count === this.count ? { cells, costs } : { cells: cells.slice(0, 3 * count), costs: costs.slice(0, count) };
  }

  /** As two arguments. */
  put({ memory }: Engine): number[] {
    const address = memory.reserve(this.count * reached.size);
    memory.ints.set(this.page.ints.subarray(this.first, this.first + this.count * WORDS), address >>> 2);
    return [address, this.count];
  }
}

/** @internal */
export const visits: Answer<Visits> = {
  size: 8,
  read: (engine, at) => new Visits(engine, engine.memory.address(at), engine.memory.int(at + 4)),
};
