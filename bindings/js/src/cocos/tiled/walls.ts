// What blocks on a Tiled map: the rule of docs/maps.md, for a map that Creator has parsed.

import { only } from "../../runtime/codec";
import { badMap } from "./creator";

/** What blocks. With none of the first three, the usual names do. Names match whole, in any letter case. */
export interface WallOptions {
  /** Layers whose tiles or objects are walls. */
  readonly blocked?: readonly string[];
  /** Layers that hold all the ground: everything off them is a wall. */
  readonly walkable?: readonly string[];
  /** Properties that are true of walls. */
  readonly properties?: readonly string[];
  /** Accept a map in which nothing says what blocks. */
  readonly open?: boolean;
  /** How many pixels every object grows by, for the mover's radius. */
  readonly margin?: number;
}

/** @internal Its names are folded. */
export type Rule = Required<Pick<WallOptions, "blocked" | "walkable" | "properties">>;

const WALL_LAYER = /^((collision|barrier|obstacle|block|wall)s?|collidable|障碍|碰撞)$/;
const WALL_PROPERTIES = ["collides", "solid", "ge_collide"];

/** @internal A name as names are compared. */
export function fold(name: unknown): string {
  return String(name).trim().toLowerCase();
}

/** @internal The value of the first of these owners to have a property. */
export function valueOf(name: string, owners: readonly (object | undefined)[]): string | undefined {
  for (const owner of owners as readonly (Record<string, unknown> | undefined)[]) {
    const key = Object.keys(owner ?? {}).find((own) => fold(own) === name);
    const value = key === undefined ? "" : fold(owner?.[key] ?? "");
    if (value !== "") return value;
  }
  return undefined;
}

/** @internal The first of these owners to have any of the properties decides. */
export function isMarked(properties: readonly string[], owners: readonly (object | undefined)[]): boolean {
  for (const owner of owners) {
    const values = properties.map((name) => valueOf(name, [owner])).filter((value) => value !== undefined);
    if (values.length > 0) return values.some((value) => /^(true|1|yes)$/.test(value));
  }
  return false;
}

/** @internal `owners` are the properties of every layer, object and tile in use. */
export function chooseRule(options: WallOptions, layers: readonly string[], owners: readonly object[]): Rule {
  only(options, ["blocked", "walkable", "properties", "open", "margin"]);
  const given = (names: readonly string[] = []): string[] => names.map(fold).filter((name) => name !== "");
  const [blocked, walkable, properties] = [given(options.blocked), given(options.walkable), given(options.properties)];
  const names = layers.map(fold);
  const marks = (property: string): boolean => owners.some((owner) => isMarked([property], [owner]));
  const known = `its layers are ${layers.map((name) => JSON.stringify(name)).join(", ")}`;

  const unknown = blocked.concat(walkable).find((name) => names.indexOf(name) < 0);
  if (unknown !== undefined) throw badMap(`the Tiled map has no layer "${unknown}"; ${known}`);
  const unused = options.open ? undefined : properties.find((name) => !marks(name));
  if (unused !== undefined) throw badMap(`the property "${unused}" is true of nothing on the Tiled map`);

  const none: Rule = { blocked: [], walkable: [], properties: [] };
  const candidates: Rule[] = [
    { blocked, walkable, properties },
    { ...none, blocked: names.filter((name) => WALL_LAYER.test(name)) },
    { ...none, walkable: names.filter((name) => name === "way") },
    { ...none, properties: WALL_PROPERTIES.filter(marks) },
  ];
  const rule = candidates.find((it) => it.blocked.length + it.walkable.length + it.properties.length > 0);
  if (rule || options.open) return rule ?? none;
  throw badMap(`nothing says what blocks on the Tiled map. Name its walls, or accept it as open; ${known}`);
}
