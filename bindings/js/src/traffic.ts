// The traffic's orders and events, and the reading of what a game asks for in every frame.

import { direction, eventKind, member, reply, trafficEvent, trafficOrder } from "./generated/codecs";
import type { Joining, Rules, Step } from "./generated/data";
import type { Direction } from "./generated/names";
import { type Answer, list, strict, wordOf } from "./runtime/codec";
import type { Engine } from "./runtime/engine";
import { type Cell, cell, cellOn } from "./values";
import type { Reason } from "./walker";

/** A member's settings, and its rules. */
export interface JoinOptions extends Joining, Rules {}

/** Something that happened to a member during a tick. */
export type TrafficEvent = {
  /** The member's name. */
  unit: string;
  /** Its number, which is its place in `poses`. */
  number: number;
  /** In seconds since the traffic began. */
  time: number;
} & (
  | { kind: "stepping"; from: Cell; to: Cell; direction: Direction; until: number }
  | ({ kind: "stepped" } & Step)
  | { kind: "entered_trap"; cell: Cell }
  | { kind: "arrived"; partial: boolean }
  | { kind: "waiting" }
  | { kind: "out_of_stamina" }
  | { kind: "blocked"; reason: Reason }
);

/** @internal */
export const members = list(member);

const order = strict(trafficOrder);
const ORDER_TO = wordOf(trafficOrder, "to");

/** @internal An order, as an argument. The commonest, a cell, is written directly. */
export function putOrder(engine: Engine, given: unknown): number {
  if (!Array.isArray(given)) return engine.put(order, given, "the order");
  const at = engine.memory.reserve(order.size);
  engine.run("traffic_order_init", [at]);
  cell.write(engine, at + 4 * ORDER_TO, given, "to");
  return at;
}

const NO_EVENTS: readonly TrafficEvent[] = Object.freeze([]);
const WORDS = trafficEvent.size / 4;
const TIME = wordOf(trafficEvent, "time") / 2;
const UNTIL = wordOf(trafficEvent, "until") / 2;
const COST = wordOf(trafficEvent, "cost") / 2;
const UNIT = wordOf(trafficEvent, "unit");
const NUMBER = wordOf(trafficEvent, "number");
const KIND = wordOf(trafficEvent, "kind");
const FROM = wordOf(trafficEvent, "from");
const TO = wordOf(trafficEvent, "to");
const DIRECTION = wordOf(trafficEvent, "direction");
const REASON = wordOf(trafficEvent, "reason");
const PARTIAL = wordOf(trafficEvent, "partial");

/** @internal Reads one grid's events. With no JIT, decoding a name would take longer than the step did. */
export class EventReader implements Answer<readonly TrafficEvent[]> {
  readonly size = 8;
  /** By number. Only joining and restoring give a number to another name. */
  names: (string | undefined)[] = [];

  read(engine: Engine, at: number): readonly TrafficEvent[] {
    const memory = engine.memory;
    const count = memory.ints[(at >>> 2) + 1] as number;
    if (count === 0) return NO_EVENTS;
    const kinds = eventKind.names(engine);
    const directions = direction.names(engine) as readonly Direction[];
    const replies = reply.names(engine);
    // Reading names may make the memory grow, so its views come afterwards.
    const { ints, floats } = memory;
    const names = this.names;
    const events = new Array<TrafficEvent>(count);
    for (let index = 0, word = (ints[at >>> 2] as number) >>> 2; index < count; index++, word += WORDS) {
      const kind = kinds[ints[word + KIND] as number] as TrafficEvent["kind"];
      const number = ints[word + NUMBER] as number;
      const unit = (names[number] ??= memory.text(ints[word + UNIT] as number));
      const time = floats[(word >> 1) + TIME] as number;
      const end = word + TO;
      if (kind === "stepping" || kind === "stepped" || kind === "entered_trap") {
        const to = cellOn(ints[end] as number, ints[end + 1] as number, ints[end + 2]);
        if (kind === "entered_trap") {
          events[index] = { kind, unit, number, time, cell: to };
          continue;
        }
        const way = directions[ints[word + DIRECTION] as number] as Direction;
        if (kind === "stepped") {
          const cost = floats[(word >> 1) + COST] as number;
          events[index] = { kind, unit, number, time, cell: to, direction: way, cost };
        } else {
          const from = cellOn(ints[word + FROM] as number, ints[word + FROM + 1] as number, ints[word + FROM + 2]);
          const until = floats[(word >> 1) + UNTIL] as number;
          events[index] = { kind, unit, number, time, from, to, direction: way, until };
        }
      } else if (kind === "arrived") {
        events[index] = { kind, unit, number, time, partial: ints[word + PARTIAL] !== 0 };
      } else if (kind === "blocked") {
        events[index] = { kind, unit, number, time, reason: replies[ints[word + REASON] as number] as Reason };
      } else {
        events[index] = { kind, unit, number, time };
      }
    }
    return events;
  }
}

/** @internal Reads one grid's poses into one array. A view of the engine's memory would be emptied when that grows. */
export class PoseReader implements Answer<Float64Array> {
  readonly size = 8;
  private poses = new Float64Array(0);
  /** Where they lay the last time, since making a view allocates. */
  private source: Float64Array = this.poses;

  read({ memory: { ints, floats } }: Engine, at: number): Float64Array {
    const first = (ints[at >>> 2] as number) >>> 3;
    const count = ints[(at >>> 2) + 1] as number;
    if (this.poses.length !== count) this.poses = new Float64Array(count);
    const { buffer, byteOffset, length } = this.source;
    if (buffer !== floats.buffer || byteOffset !== 8 * first || length !== count) {
      this.source = floats.subarray(first, first + count);
    }
    this.poses.set(this.source);
    return this.poses;
  }
}
