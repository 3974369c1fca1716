// Scenes, shapes and obstacles.

import { obstacle, shape as rawShape, space, transform } from "./generated/codecs";
import type { Space } from "./generated/names";
import { builds } from "./runtime/builds";
import { converted, list } from "./runtime/codec";
import type { Engine } from "./runtime/engine";
import { badArgument, mismatch } from "./runtime/error";
import { only, record } from "./runtime/objects";
import { NONE, toFloat, toInt } from "./runtime/scalars";
import { type Point, points } from "./values";

/** A node's place in its scene, as Cocos and the canvas have it: (x, y) goes to (a x + c y + tx, b x + d y + ty). */
export interface Transform {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly tx: number;
  readonly ty: number;
}

/** A node's own position, angle and scale. What is left out changes nothing. */
export interface Pose {
  readonly x?: number;
  readonly y?: number;
  /** From x towards y: anticlockwise where y points up, as a Cocos node's `angle`. */
  readonly degrees?: number;
  readonly scaleX?: number;
  readonly scaleY?: number;
}

/** Where a shape lies. It is moved by `offset`, and then by `transform`. */
export interface Placement {
  readonly offset?: Point;
  readonly transform?: Transform;
}

/** A rectangle, or the ellipse inside one. */
export interface BoxShape extends Placement {
  readonly kind: "rectangle" | "ellipse";
  readonly width: number;
  readonly height: number;
  /** The point of the box that lies at zero, as a share of each side. Default: the middle, (0.5, 0.5). */
  readonly anchor?: Point;
}

/** A polygon, which may be concave, or a polyline, which has no inside. */
export interface PathShape extends Placement {
  readonly kind: "polygon" | "polyline";
  readonly points: readonly Point[];
}

/** A figure in pixels. */
export type Shape = BoxShape | PathShape;

/** How shapes meet the grid. */
export interface BakeOptions {
  /** Whose pixels they are in. */
  readonly space: Space;
  /** Each first grows by this many pixels, the mover's radius. Default: 0. */
  readonly margin?: number;
  /** The floor that they block. Default: 0. */
  readonly floor?: number;
}

/** The size of a scene's cells. Give at most one. */
export interface SceneOptions {
  /** Exactly this many pixels a side. */
  readonly cell?: number;
  /**
   * The smallest whole size that divides both sides of the scene, from this (default: 30) to twice this. Failing that
   * it is this, and the top row and right column overhang.
   */
  readonly minCell?: number;
}

/** A shape that blocks until it is moved or removed. */
export interface Obstacle {
  /** What `grid.addObstacle` gave. */
  id: number;
  /** A line to draw it with. That of a closed shape ends where it starts. */
  outline: Point[];
}

/** @internal */
export const shape = converted(rawShape, (raw) => raw, completeShape);

const BOX = { required: ["width", "height"], keys: ["kind", "width", "height", "anchor", "offset", "transform"] };
const PATH = { required: ["points"], keys: ["kind", "points", "offset", "transform"] };
const FORMS = new Map<unknown, typeof BOX>()
  .set("rectangle", BOX)
  .set("ellipse", BOX)
  .set("polygon", PATH)
  .set("polyline", PATH);

/** A shape with all that its kind needs, and nothing else. C's defaults would make one that blocks nothing. */
function completeShape(value: unknown, name: string): unknown {
  const fields = record(value, name);
  const form = FORMS.get(fields.kind);
  if (!form) throw mismatch(`the kind of ${name}`, `one of ${Array.from(FORMS.keys()).join(", ")}`, fields.kind);
  only(fields, form.keys, name);
  for (const key of form.required) {
    if (fields[key] === undefined) throw badArgument(`${name} has no ${key}, which every ${String(fields.kind)} needs`);
  }
  return fields;
}

/** @internal */
export const shapes = list(shape);

/** @internal */
export const obstacles = list(obstacle);

/** @internal The floor, as an argument. */
export function floorOf(options: BakeOptions): number {
  const { floor = 0 } = record(options, "the options");
  return toInt(floor, "floor");
}

/** @internal A space and a margin, as arguments. */
export function baking(engine: Engine, options: BakeOptions): number[] {
  const { margin = 0 } = only(options, ["space", "margin", "floor"]);
  return [space.number(engine, options.space, "space"), toFloat(margin, "margin")];
}

/** @internal A scene's measures, as arguments. */
export function scene(width: number, height: number, options: SceneOptions): number[] {
  const { cell, minCell } = only(options, ["cell", "minCell"]);
  return [
    toFloat(width, "width"),
    toFloat(height, "height"),
    cell === undefined ? NONE : toFloat(cell, "cell"),
    minCell === undefined ? NONE : toInt(minCell, "minCell"),
  ];
}

/**
 * The transform of a node: it scales, turns, moves, and then does what its `parent` does. Unlike one made with
 * `Math.sin`, its bits are the same on every platform.
 */
export function transformOf(pose: Pose, parent?: Transform): Transform {
  const { x = 0, y = 0, degrees = 0, scaleX = 1, scaleY = 1 } = only(pose, POSE_KEYS, "the pose");
  const numbers = [x, y, degrees, scaleX, scaleY].map((value, index) => toFloat(value, POSE_KEYS[index] as string));
  const engine = builds.engine();
  if (parent === undefined) return engine.ask("transform_of", transform, () => numbers);
  return engine.scope(() => {
    const own = engine.memory.reserve(transform.size);
    engine.run("transform_of", [...numbers, own]);
    engine.run("transform_then", [own, engine.put(transform, parent, "parent")]);
    return transform.read(engine, own);
  });
}

const POSE_KEYS = ["x", "y", "degrees", "scaleX", "scaleY"];

/** A line to draw a shape with. That of a closed shape ends where it starts. */
export function outlineOf(figure: Shape): Point[] {
  return builds.engine().ask("shape_outline", points, (engine) => [engine.put(shape, figure, "the shape")]);
}
