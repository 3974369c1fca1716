import { direction, joining, reply, rules, space as spaces } from "../generated/codecs";
import type { Member, TrafficOrder } from "../generated/data";
import type { Direction, Reply, Space } from "../generated/names";
import { RULE_KEYS, ruleFields } from "../rules";
import { keysOf, only } from "../runtime/codec";
import { NONE, float, int, texts, toFloat, toText } from "../runtime/scalars";
import { EventReader, type JoinOptions, PoseReader, type TrafficEvent, members, putOrder } from "../traffic";
import type { Cell, WithMaps } from "../values";
import { GridQuestions } from "./questions";

const JOIN_KEYS = keysOf(joining).concat(RULE_KEYS);

/** The part of a `Grid` that is its traffic: many units that walk at once, and never collide. */
export abstract class GridTraffic extends GridQuestions {
  /** @internal */
  protected readonly eventReader = new EventReader();
  /** @internal */
  private readonly poseReader = new PoseReader();

  /** Makes a unit a member of the traffic, or replaces its settings. Answers with its number. */
  join(unit: string, options: WithMaps<JoinOptions> = {}): number {
    const given = only(options, JOIN_KEYS);
    const isTireless = given.stamina === Infinity;
    const number = this.handle.ask("map_join", int, (engine) => [
      toText(engine, unit, "unit"),
      engine.put(joining, isTireless ? { ...given, stamina: undefined } : given, "the options"),
      engine.put(rules, ruleFields(given), "the options"),
    ]);
    this.eventReader.names[number] = unit;
    if (isTireless) this.setStamina(unit, Infinity);
    return number;
  }

  /** Makes a member an obstacle again, once the step under way is done. */
  leave(unit: string): void {
    this.handle.tell("map_leave", (engine) => [toText(engine, unit, "unit")]);
  }

  /** Replaces a member's order, unless the grid has no way. Other units are never the reason. */
  go(unit: string, order: Cell | TrafficOrder): Reply;
  /** Gives several members one order, and answers with the reply of each. After an error, none has it. */
  go(units: readonly string[], order: Cell | TrafficOrder): Reply[];
  go(who: string | readonly string[], order: Cell | TrafficOrder): Reply | Reply[] {
    return Array.isArray(who)
      ? this.handle.ask("map_go_all", reply.list, (engine) => [
          engine.put(texts, who, "units"),
          putOrder(engine, order),
        ])
      : this.handle.ask("map_go", reply, (engine) => [toText(engine, who, "unit"), putOrder(engine, order)]);
  }

  /** Ends a member's order. It rests where the step under way ends. */
  stop(unit: string): void {
    this.handle.tell("map_stop", (engine) => [toText(engine, unit, "unit")]);
  }

  /** Changes a member's speed, in cells a second, from its next step on. */
  setSpeed(unit: string, speed: number): void {
    this.handle.tell("map_set_speed", (engine) => [toText(engine, unit, "unit"), toFloat(speed, "speed")]);
  }

  /** Sets what a member has left for the steps that have not begun. `Infinity` is unlimited. */
  setStamina(unit: string, stamina: number): void {
    this.handle.tell("map_set_stamina", (engine) => [
      toText(engine, unit, "unit"),
      stamina === Infinity ? NONE : toFloat(stamina, "stamina"),
    ]);
  }

  /** Turns a member, until its next step. */
  setFacing(unit: string, facing: Direction): void {
    this.handle.tell("map_set_facing", (engine) => [
      toText(engine, unit, "unit"),
      direction.number(engine, facing, "facing"),
    ]);
  }

  /** Moves all members for so many seconds, up to 3600, and answers with what happened, in order. */
  tick(seconds: number): readonly TrafficEvent[] {
    const { engine } = this.handle;
    return engine.callWith("map_tick", this.eventReader, this.handle.argumentFor(engine), toFloat(seconds, "seconds"));
  }

  /** How many members are in a step, or have somewhere to go. At 0, nothing moves until the game does something. */
  get walking(): number {
    return this.handle.ask("map_walking", int);
  }

  /** The sum of the ticks, in seconds, rounded to a microsecond. */
  get trafficTime(): number {
    return this.handle.ask("map_traffic_time", float);
  }

  /** Every member, in order of number. One that is leaving is among them until its step is done. */
  members(): Member[] {
    return this.handle.ask("map_members", members, () => [0]);
  }

  /** The member of this name, if there is one. */
  member(unit: string): Member | undefined {
    return this.handle.ask("map_members", members, (engine) => [toText(engine, unit, "unit")])[0];
  }

  /**
   * All that drawing the members takes. From `5 * number` it has a member's x, y, floor, facing and activity, or -1 for
   * all if that number is not in use. x and y are in cells, or with a `space` in its pixels. The facing counts eighths of a
   * turn clockwise from `right`. The activity is 0 for `resting`, 1 for `stepping` and 2 for `waiting`.
   *
   * The next call writes over the same array, unless it needs another length.
   */
  poses(space?: Space): Float64Array {
    const { engine } = this.handle;
    const id = this.handle.argumentFor(engine);
    const number = space === undefined ? NONE : spaces.number(engine, space, "space");
    return engine.callWith("map_poses", this.poseReader, id, number);
  }
}
