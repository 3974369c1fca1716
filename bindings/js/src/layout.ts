import { optional, strict, struct } from "./runtime/codec";
import { enumeration, float } from "./runtime/scalars";

/**
 * Whose pixels a point is in. In `tiled`, as on a web page's canvas, y points down from the grid's top left. In those
 * of Cocos Creator, and of Cocos2d-x and Axmol, it points up from the bottom left.
 */
export type Space = "tiled" | "creator" | "cocos2dx";

/** The shape of a grid's cells, as the Tiled editor calls it. */
export type Orientation = "orthogonal" | "isometric" | "staggered" | "hexagonal";

/** How a grid's cells are drawn, in the terms of the Tiled editor. It also decides which of them are neighbours. */
export interface Layout {
  readonly orientation: Orientation;
  /** The width of the box round a cell, in pixels. */
  readonly tileWidth: number;
  /** Its height. */
  readonly tileHeight: number;
  /** Of staggered and hexagonal grids: with `y`, the default, every other row is shifted; with `x`, column. */
  readonly staggerAxis?: "x" | "y";
  /** Of those: which rows or columns are the shifted ones. Default: `odd`. */
  readonly staggerIndex?: "odd" | "even";
  /** Hexagons need this: the length in pixels of the two sides that run along the stagger axis. */
  readonly hexSide?: number;
}

/** @internal */
export const space = enumeration<Space>("space");

/** @internal */
export const layout = strict(
  struct("Layout", {
    tileWidth: float,
    tileHeight: float,
    hexSide: optional(float),
    orientation: enumeration<Orientation>("orientation"),
    staggerAxis: optional(enumeration<"x" | "y">("stagger_axis")),
    staggerIndex: optional(enumeration<"odd" | "even">("stagger_index")),
  }),
);
