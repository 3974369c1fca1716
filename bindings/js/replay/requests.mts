// The requests of docs/batch.md as calls. Fields go to the package unchecked: refusing bad ones is its job.

import type { Cell, DiceRule, Grid, Mover, Place, Reach, Reached, Route, Space, Target, Terrain, Token } from "tileway";
import { Fields, goal, rounded, start, target } from "./fields.mjs";
import { movers, snapshots } from "./kept.mjs";
import { LEVEL_QUESTIONS } from "./levels.mjs";
import { TRAFFIC_REQUESTS } from "./traffic.mjs";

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

function routeAnswer({ status, cost, penalty, cells, directions, affordable, staminaLeft, ...more }: Route): object {
  if (cells.length === 0) return { status };
  const budget = staminaLeft && { affordable, stamina_left: staminaLeft.map(rounded) };
  return { status, cost: rounded(cost), penalty: penalty && rounded(penalty), cells, directions, ...budget, ...more };
}

/** With `explain`, the route is that of a watched search. */
function watchAnswer(grid: Grid, fields: Fields): object {
  const watch = grid.watch(start(fields), fields.take("to"), fields.rest());
  try {
    while (watch.step());
    const nodes = (wanted: boolean) =>
      watch
        .nodes()
        .filter(({ closed }) => closed === wanted)
        .map(({ cell, g, h, f, parent }) => ({ cell, g: rounded(g), h: rounded(h), f: rounded(f), parent }));
    const { estimate, caveat } = watch;
    return { ...routeAnswer(watch.route() as Route), estimate, caveat, open: nodes(false), closed: nodes(true) };
  } finally {
    watch.dispose();
  }
}

const priced = (all: Reached[]) => all.map(({ cell, cost }) => ({ cell, cost: rounded(cost) }));

function rangeAnswer(grid: Grid, fields: Fields): object {
  const [victim, listsTargets] = [
    fields.either("to", "toUnit") as Target | undefined,
    fields.take("targets") as unknown,
  ];
  const weapon = {
    ...(typeof victim === "string" && { within: 1 }),
    ...fields.some("within", "atLeast", "inSight"),
  } as Reach;
  const range = asked(grid, fields).range(start(fields), fields.take("budget"), fields.rest());
  try {
    if (range.status !== "ok") return { status: range.status };
    return {
      status: "ok",
      cells: priced(range.cells),
      passes: priced(range.passes),
      threats: Object.keys(weapon).length > 0 ? range.threats(weapon) : undefined,
      strike_from: victim === undefined ? undefined : priced(range.strikeFrom(victim, weapon)),
      targets: listsTargets ? range.targets(weapon) : undefined,
    };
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
  route: (grid, fields) =>
    (fields.take("explain") as unknown)
      ? watchAnswer(grid, fields)
      : routeAnswer(asked(grid, fields).route(start(fields), target(fields), fields.rest())),
  ...LEVEL_QUESTIONS,
  ...TRAFFIC_REQUESTS,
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

/** The method of each edit, and the fields that it takes, in order. */
const EDITS = {
  set: ["set", "at", "terrain"],
  height: ["setHeight", "at", "height"],
  penalty: ["setPenalty", "layer", "at", "amount"],
  clear_penalties: ["clearPenalties", "layer"],
  remove_fog: ["removeFog", "name"],
  resize: ["resize", "width", "height"],
  move: ["move", "unit", "to"],
  remove: ["remove", "unit"],
  fence: ["fence", "from", "to"],
  unfence: ["unfence", "from", "to"],
  unlink: ["unlink", "from", "to"],
} as const;

/** A terrain stays a trap unless the request says otherwise. */
function define(grid: Grid, fields: Fields): void {
  const name: string = fields.take("terrain");
  const trap = grid.terrains().find((terrain) => terrain.name === name)?.trap;
  grid.define({ trap, ...fields.rest(), name } as Terrain);
}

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
  else if (op === "link") grid.link(fields.take("from"), fields.take("to"), fields.take("cost"), fields.rest());
  else if (op === "define") define(grid, fields);
  else if (op === "floors") [grid.floors] = fields.last<[number]>("count");
  else if (op === "prepare") grid.prepare(fields.rest());
  else if (op === "mover") movers.put(fields.take("name"), () => grid.mover(fields.rest()));
  else if (op === "snapshot") snapshots.put(...fields.last<[string]>("name"), () => grid.snapshot());
  else if (op === "restore") grid.restore(snapshots.get(...fields.last<[string]>("name")));
  else if (op === "forget") snapshots.forget(...fields.last<[string]>("name"));
  else if (op === "set_places") setPlaces(grid, ...fields.last<[Place[]]>("places"));
  else if (Object.hasOwn(EDITS, op)) {
    const [name, ...keys] = EDITS[op as keyof typeof EDITS];
    const edit: (...values: never[]) => void = grid[name].bind(grid);
    edit(...fields.last<never[]>(...keys));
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
