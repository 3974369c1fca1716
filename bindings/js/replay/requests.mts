// The requests of docs/batch.md as calls. Fields go to the package unchecked: refusing bad ones is its job.

import type { Cell, DiceRule, Goal, Grid, Mover, Place, Reach, Route, Space, Start, Token } from "tileway";
import { movers, snapshots } from "./kept.mjs";

/** A request, with its keys in camel case. A field is taken out as it is used. */
class Fields {
  private readonly left = new Map<string, unknown>();

  constructor(request: object) {
    for (const [key, value] of Object.entries(request)) {
      if (key !== key.toLowerCase()) throw new Error(`unknown field "${key}"`);
      this.left.set(
        key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
        value,
      );
    }
  }

  /** Of whatever type the call wants. */
  take(key: string): never {
    const value = this.left.get(key);
    this.left.delete(key);
    return value as never;
  }

  either(one: string, other: string): never {
    if (this.left.has(one) && this.left.has(other)) throw new Error(`give ${one} or ${other}, not both`);
    return this.take(this.left.has(other) ? other : one);
  }

  some(...keys: string[]): object {
    return Object.fromEntries(keys.filter((key) => this.left.has(key)).map((key) => [key, this.take(key)]));
  }

  rest(): object {
    return this.some(...this.left.keys());
  }

  /** The last fields of a request that has no options. */
  last<Values extends unknown[]>(...keys: { [Index in keyof Values]: string }): Values {
    const values: unknown[] = keys.map((key) => this.take(key));
    for (const key of this.left.keys()) throw new Error(`unknown field "${key}"`);
    return values as Values;
  }
}

const start = (fields: Fields): Start => fields.either("from", "unit");
const goal = (fields: Fields): Goal => fields.either("to", "toAny");
const rounded = (cost: number): number => Number(cost.toFixed(6));

/** The mover that a request names, which then has no movement fields; or else the grid. */
function asked(grid: Grid, fields: Fields): Grid | Mover {
  const name = fields.take("mover") as string | undefined;
  return name === undefined ? grid : movers.get(name);
}

function token(grid: Grid, fields: Fields): Token {
  const from = start(fields);
  const at = typeof from === "string" ? grid.unit(from)?.at : from;
  return { at: at as Cell, ...(fields.some("cameFrom", "rule") as { cameFrom?: Cell; rule?: DiceRule }) };
}

function routeAnswer({ status, cost, cells, directions, affordable, staminaLeft, ...more }: Route): object {
  if (cells.length === 0) return { status };
  const budget = staminaLeft && { affordable, stamina_left: staminaLeft.map(rounded) };
  return { status, cost: rounded(cost), cells, directions, ...budget, ...more };
}

function rangeAnswer(grid: Grid, fields: Fields): object {
  const weapon = fields.some("within", "atLeast", "inSight");
  const range = asked(grid, fields).range(start(fields), fields.take("budget"), fields.rest());
  try {
    if (range.status !== "ok") return { status: range.status };
    const [cells, passes] = [range.cells, range.passes].map((all) =>
      all.map(({ cell, cost }) => ({ cell, cost: rounded(cost) })),
    );
    const threats = Object.keys(weapon).length > 0 ? range.threats(weapon as Reach) : undefined;
    return { status: "ok", cells, passes, threats };
  } finally {
    range.dispose();
  }
}

function fieldAnswer(grid: Grid, fields: Fields): object {
  const field = asked(grid, fields).field(goal(fields), fields.rest());
  const cells = field.cells().map(({ cell, cost, next = null }) => ({ cell, cost: rounded(cost), next }));
  field.dispose();
  return cells.length > 0 ? { status: "ok", cells } : { status: "goal_blocked" };
}

function diceAnswer(grid: Grid, fields: Fields): object {
  const [piece, dice] = [token(grid, fields), fields.either("steps", "dice") as number];
  const [seed = Math.floor(Math.random() * 2 ** 32)] = fields.last<[number | undefined]>("seed");
  const { status, steps, cells, directions, link } = grid.dice(piece, dice, seed);
  return status === "start_blocked" ? { status } : { status, steps, seed, cells, directions, link };
}

const unlessBlocked = (found: { status: string }): object => (found.status === "ok" ? found : { status: found.status });

const QUESTIONS: Record<string, (grid: Grid, fields: Fields) => object> = {
  route: (grid, fields) => routeAnswer(asked(grid, fields).route(start(fields), goal(fields), fields.rest())),
  range: rangeAnswer,
  field: fieldAnswer,
  sight: (grid, fields) => ({ status: "ok", in_sight: grid.inSight(start(fields), fields.take("to"), fields.rest()) }),
  cut_off: (grid, fields) => ({
    status: "ok",
    cut_off: grid.wouldCutOff(fields.take("walls"), fields.take("starts"), goal(fields), fields.rest()),
  }),
  hash(grid, fields) {
    fields.last();
    return { status: "ok", hash: grid.hash() };
  },
  places(grid, fields) {
    fields.last();
    return { status: "ok", places: grid.places };
  },
  dice: diceAnswer,
  odds(grid, fields) {
    const [piece, dice] = [token(grid, fields), fields.either("steps", "dice") as number];
    fields.last();
    return unlessBlocked(grid.odds(piece, dice));
  },
  landings: (grid, fields) => unlessBlocked(grid.landings(token(grid, fields), ...fields.last<[number]>("steps"))),
  cell_at(grid, fields) {
    const [[x, y], space] = fields.last<[Cell, Space]>("point", "space");
    const cell = grid.cellAt({ x, y }, space);
    return { status: "ok", cell, on_map: grid.contains(cell) };
  },
  centre(grid, fields) {
    const [at, space] = fields.last<[Cell, Space]>("at", "space");
    const { x, y } = grid.centre(at, space);
    return { status: "ok", point: [x, y].map(rounded) };
  },
};

/** The method of each edit has its name, and takes these fields in this order. */
const EDITS = {
  set: ["at", "terrain"],
  resize: ["width", "height"],
  move: ["unit", "to"],
  remove: ["unit"],
  fence: ["from", "to"],
  unfence: ["from", "to"],
  link: ["from", "to", "cost"],
  unlink: ["from", "to"],
};

/** A grid checks its places only when it needs them, as for its hash. */
function setPlaces(grid: Grid, places: Place[]): void {
  const before = grid.places;
  grid.places = places;
  try {
    grid.hash();
  } catch (error) {
    grid.places = before;
    throw error;
  }
}

function run(grid: Grid, fields: Fields): object {
  const op: string = fields.take("op");
  if (Object.hasOwn(QUESTIONS, op)) return QUESTIONS[op]?.(grid, fields) as object;
  if (op === "place") grid.place(fields.take("unit"), fields.take("at"), fields.rest());
  else if (op === "prepare") grid.prepare(fields.rest());
  else if (op === "mover") movers.put(fields.take("name"), () => grid.mover(fields.rest()));
  else if (op === "snapshot") snapshots.put(...fields.last<[string]>("name"), () => grid.snapshot());
  else if (op === "restore") grid.restore(snapshots.get(...fields.last<[string]>("name")));
  else if (op === "forget") snapshots.forget(...fields.last<[string]>("name"));
  else if (op === "set_places") setPlaces(grid, ...fields.last<[Place[]]>("places"));
  else if (Object.hasOwn(EDITS, op)) {
    const name = op as keyof typeof EDITS;
    const edit: (...values: never[]) => void = grid[name].bind(grid);
    edit(...fields.last<never[]>(...EDITS[name]));
  } else throw new Error(`unknown op ${JSON.stringify(op)}`);
  return { status: "ok" };
}

/** Answers a line of JSON with another. */
export function answer(grid: Grid, line: string): string {
  try {
    return JSON.stringify(run(grid, new Fields(JSON.parse(line) as object)));
  } catch (error) {
    return JSON.stringify({ status: "error", message: (error as Error).message });
  }
}
