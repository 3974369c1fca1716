import { direction, space as spaces } from "../generated/codecs";
import type { Layout } from "../generated/data";
import type { Direction, Space } from "../generated/names";
import { layout } from "../layout";
import { optional } from "../runtime/codec";
import { mismatch } from "../runtime/error";
import { anyObject } from "../runtime/objects";
import { int, toFloat, toInt } from "../runtime/scalars";
import {
  type BakeOptions,
  type Obstacle,
  type SceneOptions,
  type Shape,
  baking,
  floorOf,
  obstacles,
  scene,
  shape,
  shapes,
} from "../shapes";
import { type Cell, type Point, cell, cells, point, points, cellWords } from "../values";
import { GridPieces } from "./pieces";

const maybeCell = optional(cell);

/** The part of a `Grid` that is about pixels: its layout, and the shapes that block it. */
export abstract class GridSpace extends GridPieces {
  /** How its cells are drawn, and so which are neighbours: squares of 32 pixels at first. */
  get layout(): Layout {
    return this.handle.ask("map_layout", layout);
  }

  set layout(given: Layout) {
    this.handle.tell("map_set_layout", (engine) => [engine.put(layout, given, "the layout")]);
  }

  /** The directions in which a cell has neighbours that share a side with it: four, or six on hexagons. */
  sides(): Direction[] {
    return this.handle.ask("map_sides", direction.list);
  }

  /** The cell one step away, if the layout has such a step and both cells are on the grid. */
  neighbour(at: Cell, way: Direction): Cell | undefined {
    return this.handle.ask("map_neighbour_on", maybeCell, (engine) => [
      ...cellWords(at, "at"),
      direction.number(engine, way, "direction"),
    ]);
  }

  /** The cell of floor 0 under a point. It may lie off the grid: see `contains`. */
  cellAt(pixel: Point, space: Space): Cell {
    const { x, y } = anyObject(pixel, "the point");
    return this.handle.ask("map_cell_at", cell, (engine) => [
      toFloat(x, "x"),
      toFloat(y, "y"),
      spaces.number(engine, space, "space"),
    ]);
  }

  /** The middle of a cell, which may lie off the grid. It is the same on every floor. */
  centre(at: Cell, space: Space): Point {
    return this.handle.ask("map_centre", point, (engine) => [...fromAbove(at), spaces.number(engine, space, "space")]);
  }

  /** A cell's four or six corners, clockwise as they are seen. */
  outline(at: Cell, space: Space): Point[] {
    return this.handle.ask("map_outline", points, (engine) => [
      ...fromAbove(at),
      spaces.number(engine, space, "space"),
    ]);
  }

  /** Takes the size and layout that `Grid.forScene` would give. Obstacles stay at their pixels. */
  resizeScene(width: number, height: number, options: SceneOptions = {}): void {
    this.handle.tell("map_resize_scene", () => scene(width, height, options));
  }

  /** Makes walls, for good, of the cells whose inside the shapes overlap, and thin walls of lines along cells' sides. */
  bake(figures: readonly Shape[], options: BakeOptions): void {
    this.handle.tell("map_bake_on", (engine) => [
      floorOf(options),
      engine.put(shapes, figures, "shapes"),
      ...baking(engine, options),
    ]);
  }

  /** The cells whose inside a shape overlaps. Nothing changes. */
  cellsUnder(figure: Shape, options: BakeOptions): Cell[] {
    const floor = floorOf(options);
    if (floor < 0 || floor >= this.floors) throw mismatch("floor", "one of the grid's floors", floor);
    const under = this.handle.ask("map_cells_under", cells, (engine) => [
      engine.put(shape, figure, "the shape"),
      ...baking(engine, options),
    ]);
    return floor === 0 ? under : under.map(([x, y]) => [x, y, floor]);
  }

  /** Blocks what baking would, until the obstacle is moved or removed. Answers with its id. */
  addObstacle(figure: Shape, options: BakeOptions): number {
    return this.handle.ask("map_add_obstacle_on", int, (engine) => [
      floorOf(options),
      engine.put(shape, figure, "the shape"),
      ...baking(engine, options),
    ]);
  }

  /** Gives an obstacle another shape or place. Only the cells that change are touched. */
  moveObstacle(id: number, figure: Shape): void {
    this.handle.tell("map_move_obstacle", (engine) => [toInt(id, "id"), engine.put(shape, figure, "the shape")]);
  }

  /** Takes an obstacle away. What no other covers gets its own terrain and fences back. */
  removeObstacle(id: number): void {
    this.handle.tell("map_remove_obstacle", () => [toInt(id, "id")]);
  }

  /** Every obstacle, oldest first. */
  obstacles(): Obstacle[] {
    return this.handle.ask("map_obstacles", obstacles);
  }
}

/** A column and a row, as arguments. Every floor lies on the same pixels. */
function fromAbove(at: Cell): number[] {
  return cellWords(at, "at").slice(0, 2);
}
