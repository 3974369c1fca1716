import type { Grid } from "../../grid/grid";
import { type Shape, transformOf } from "../../shapes";
import type { Point } from "../../values";
import { apply, compose, shift } from "../nodes";
import type { TiledObject } from "./creator";

/** Of `TiledMap.TMXObjectType`. */
const [ELLIPSE, IMAGE, TEXT] = [1, 4, 5];

/** @internal What an object covers, in the space `tiled`. A point or a text covers nothing. */
export function objectShape(object: TiledObject, grid: Grid, layerOffset: Point): Shape | undefined {
  const { type, width, height } = object;
  const { orientation, tileWidth, tileHeight } = grid.layout;
  const isometric = orientation === "isometric";
  // There objects are measured from the top corner, along the diamonds' sides, in tile heights.
  const across = tileWidth / tileHeight / 2;
  const projection = isometric ? { a: across, b: 0.5, c: -across, d: 0.5, tx: 0, ty: 0 } : shift(0, 0);
  const zero = shift(layerOffset.x + (isometric ? grid.centre([0, 0], "tiled").x : 0), layerOffset.y);
  const placing = transformOf(
    { ...apply(projection, object.offset ?? { x: 0, y: 0 }), degrees: object.rotation },
    zero,
  );

  if (type === IMAGE) {
    return { kind: "rectangle", width, height, anchor: { x: isometric ? 0.5 : 0, y: 1 }, transform: placing };
  }
  const transform = compose(projection, placing);
  const points = (object.points ?? object.polylinePoints)?.map(({ x, y }) => ({ x, y: -y }));
  if (points) return { kind: object.points ? "polygon" : "polyline", points, transform };
  if (type === TEXT || (width === 0 && height === 0)) return undefined;
  return { kind: type === ELLIPSE ? "ellipse" : "rectangle", width, height, anchor: { x: 0, y: 0 }, transform };
}
