import { type Trip, answers, trips } from "../batch";
import {
  type Dice,
  DiceMove,
  type DiceWalk,
  type Seed,
  anySeed,
  diceWalk,
  halves,
  landings,
  putDice,
  putToken,
  roll,
} from "../board";
import { Field } from "../field";
import { estimate, pathCheck } from "../generated/codecs";
import type { Landing, PathCheck, Route, Rules, Token } from "../generated/data";
import { Mover } from "../mover";
import { Range } from "../range";
import {
  type Goal,
  type RouteArrays,
  type RouteOptions,
  type Start,
  type Target,
  isMany,
  putStart,
  routeArrays,
  routeOf,
  routeOn,
  toStart,
  trip,
} from "../route";
import { RULE_KEYS, copyOfRules, putRules } from "../rules";
import { optional } from "../runtime/codec";
import type { TilewayError } from "../runtime/error";
import { NONE, bool, text, toBytes, toFloat, toInt, toText } from "../runtime/scalars";
import { Search, Watch, type WatchOptions } from "../searches";
import { type Bytes, type Cell, type WithMaps, cell, cells } from "../values";
import { visits } from "../visits";
import { Walker, type WalkerOptions } from "../walker";
import { GridSight } from "./sight";

const WATCH_KEYS = RULE_KEYS.concat("estimate");
const WALKER_KEYS = RULE_KEYS.concat("speed", "stamina", "slowed", "reportsStepping");
const maybeCells = optional(cells);

/** The part of a `Grid` that answers questions. Asking never changes it. */
export abstract class GridQuestions extends GridSight {
  /**
   * Finds the cheapest route.
   *
   * @example
   * const { status, cells } = grid.route([0, 0], [7, 3], { moves: 8 });
   */
  route(from: Start, to: Target, options?: WithMaps<RouteOptions>): Route {
    return routeOn(this.handle, from, to, options);
  }

  /** The same route's status, cost and cells, with the cells in one typed array. */
  routeArrays(from: Start, to: Target, options: WithMaps<RouteOptions> = {}): RouteArrays {
    return this.handle.ask("map_plan", routeArrays, (engine) => trip(engine, from, to, options));
  }

  /**
   * Answers each trip as `route` would, in order and on this thread. Where the grid refuses one, as for a cell that is
   * off it, the error stands in its place.
   */
  routes(batch: readonly Trip[], rules: WithMaps<Rules> = {}): (Route | TilewayError)[] {
    return this.handle.ask("map_plan_all", answers, (engine) => [
      engine.put(trips, batch, "trips"),
      putRules(engine, rules),
    ]);
  }

  /** Checks rules once, for a kind of mover that will ask many times. Later changes to `rules` do not reach it. */
  mover(rules: WithMaps<Rules> = {}): Mover {
    const handle = this.handle.make("mover", "mover_new", (engine) => [putRules(engine, rules)]);
    return new Mover(handle, this);
  }

  /** Computes a flow field to a goal, or to whichever of several is cheapest to reach. */
  field(to: Goal, rules: WithMaps<Rules> = {}): Field {
    const handle = this.handle.make("field", "field_new", (engine) => [
      engine.put(cells, isMany(to) ? to : [to], "to"),
      putRules(engine, rules),
    ]);
    return new Field(handle, this);
  }

  /** Begins a `route` that is spread over frames. What only the grid can refuse is thrown as it advances. */
  search(from: Start, to: Target, options: WithMaps<RouteOptions> = {}): Search {
    const handle = this.handle.make("search", "search_new", (engine) => trip(engine, from, to, options));
    return new Search(handle, this);
  }

  /** Begins an A* that can be watched, with its start open. */
  watch(from: Start, to: Cell, options: WithMaps<WatchOptions> = {}): Watch {
    const handle = this.handle.make("watch", "watch_new_from", (engine) => [
      putStart(engine, from),
      engine.put(cell, to, "to"),
      putRules(engine, options, WATCH_KEYS, "the options"),
      options.estimate === undefined ? NONE : estimate.number(engine, options.estimate, "estimate"),
    ]);
    return new Watch(handle, this);
  }

  /** Finds everywhere that a mover can go for `budget`. */
  range(from: Start, budget: number, rules: WithMaps<Rules> = {}): Range {
    const { engine } = this.handle;
    const id = this.handle.argumentFor(engine);
    const found = engine.scope(() =>
      engine.callFrom(
        "script_map_range",
        visits,
        id,
        toStart(from),
        toFloat(budget, "budget"),
        putRules(engine, rules),
      ),
    );
    return new Range(found, this, from, copyOfRules(rules));
  }

  /** Whether a mover may take one step now and stop there. A step into a trap is allowed, and so is a link. */
  canStep(from: Start, to: Cell, rules: WithMaps<Rules> = {}): boolean {
    return this.handle.ask("map_can_step", bool, (engine) => [
      putStart(engine, from),
      engine.put(cell, to, "to"),
      putRules(engine, rules),
    ]);
  }

  /**
   * Prices a path that the game supplies, or finds its first step that is not allowed. `steps` are the cells after the
   * start. A trap or a zone of control ends a path, and the mover must be able to stop on its last cell.
   */
  checkPath(from: Start, steps: readonly Cell[], rules: WithMaps<Rules> = {}): PathCheck {
    const check = this.handle.ask("map_check_path", pathCheck, (engine) => [
      putStart(engine, from),
      engine.put(cells, steps, "steps"),
      putRules(engine, rules),
    ]);
    return { ...check, route: routeOf(check.route) } as PathCheck;
  }

  /**
   * The `starts` that would have no route to the goal if `walls` were walls. None means that a tower may be built
   * there. Units are ignored.
   */
  wouldCutOff(walls: readonly Cell[], starts: readonly Cell[], to: Goal, rules: WithMaps<Rules> = {}): Cell[] {
    return this.handle.ask("map_would_cut_off", cells, (engine) => [
      engine.put(cells, walls, "walls"),
      engine.put(cells, starts, "starts"),
      engine.put(cells, isMany(to) ? to : [to], "to"),
      putRules(engine, rules),
    ]);
  }

  /** Makes a walker, at rest, for the unit of this name. */
  walker(unit: string, options: WithMaps<WalkerOptions> = {}): Walker {
    const handle = this.handle.make("walker", "walker_new", (engine) => [
      toText(engine, unit, "unit"),
      putRules(engine, options, WALKER_KEYS, "the options"),
    ]);
    const walker = new Walker(handle, this, unit);
    try {
      if (options.speed !== undefined) walker.speed = options.speed;
      if (options.stamina !== undefined) walker.stamina = options.stamina;
      if (options.slowed !== undefined) walker.slowed = options.slowed;
      if (options.reportsStepping !== undefined) walker.reportsStepping = options.reportsStepping;
    } catch (error) {
      walker.dispose();
      throw error;
    }
    return walker;
  }

  /** Loads a saved walker, whose unit must be on the grid. It goes on as the original does. */
  walkerFromBytes(saved: Bytes): Walker {
    const handle = this.handle.make("walker", "walker_from_bytes", (engine) => toBytes(engine, saved, "bytes"));
    return new Walker(handle, this, handle.ask("walker_unit", text));
  }

  /**
   * Rolls, and walks a token that many `steps` (at most 10,000) across sides. Costs, traps and units do not matter;
   * walls and fences do. At a fork every allowed way is equally likely. With no seed, it takes a random one.
   */
  dice(token: Token | Cell, dice: Dice, seed: Seed = anySeed()): DiceWalk & { steps: number } {
    const steps = typeof dice === "number" ? toInt(dice, "steps") : roll(dice, seed);
    const walk = this.handle.ask("map_dice", diceWalk, (engine) => [putToken(engine, token), steps, ...halves(seed)]);
    return { ...(walk as DiceWalk), steps };
  }

  /** Begins a walk of `steps` in which the player chooses at each fork. */
  diceMove(token: Token | Cell, steps: number): DiceMove {
    const handle = this.handle.make("dice move", "dice_move_new", (engine) => [
      putToken(engine, token),
      toInt(steps, "steps"),
    ]);
    return new DiceMove(handle, this);
  }

  /** The chance of each cell that a roll can end on, row by row. A dead end is a landing, and links are not followed. */
  odds(token: Token | Cell, dice: Dice): { status: "ok" | "start_blocked"; landings: Landing[] } {
    const found = this.handle.ask("map_odds", landings, (engine) => [putToken(engine, token), putDice(engine, dice)]);
    return { status: found ? "ok" : "start_blocked", landings: found ?? [] };
  }

  /** Every cell that some walk reaches in exactly `steps`, row by row. */
  landings(token: Token | Cell, steps: number): { status: "ok" | "start_blocked"; cells: Cell[] } {
    const found = this.handle.ask("map_landings", maybeCells, (engine) => [
      putToken(engine, token),
      toInt(steps, "steps"),
    ]);
    return { status: found ? "ok" : "start_blocked", cells: found ?? [] };
  }
}
