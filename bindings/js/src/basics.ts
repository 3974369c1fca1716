// The types that the generated ones are made of.

/**
 * A place on a grid: its column, its row, and its floor, which answers leave out if it is 0. `[0, 0]` is the top left,
 * unless the grid has another origin.
 */
export type Cell = readonly [x: number, y: number, floor?: number];

/** The cells that a body covers: so many along each side, or its columns and rows. */
export type Size = number | readonly [width: number, height: number];

/** A place in pixels. Anything with an `x` and a `y` will do, such as a Cocos `Vec2` or `Vec3`. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The contents of a file. */
export type Bytes = Uint8Array | ArrayBuffer;

/** What a straight step into a cell costs: from 0.01 to 10,000, with up to two decimals. `null` is impassable. */
export type Cost = number | null;

/** How many neighbours a cell has. 6 is for hexagonal grids. */
export type Moves = 4 | 6 | 8;

/** Tile ids: text such as `"3,17-18"`, or a list of numbers and such text. */
export type Ids = string | readonly (number | string)[];
