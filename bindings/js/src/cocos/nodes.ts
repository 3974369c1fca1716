// The geometry of Cocos nodes and their colliders.

import type { Shape, Transform } from "../shapes";
import type { Point } from "../values";

/** A node's rectangle. A `UITransform` of 3.x is one, and so is a node of 2.x. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly anchorX: number;
  readonly anchorY: number;
}

/** A box, circle or polygon collider of 2.x or 3.x. */
export interface Collider {
  readonly offset: Point;
  readonly size?: { readonly width: number; readonly height: number };
  readonly radius?: number;
  readonly points?: readonly Point[];
}

/** The shape of a node's rectangle, in the world. */
export function boxShape({ width, height, anchorX, anchorY }: Frame, world: Transform): Shape {
  return { kind: "rectangle", width, height, anchor: { x: anchorX, y: anchorY }, transform: world };
}

/** The shape of a collider, in the world. A box ignores its node's anchor; a circle stays round, and scales with x. */
export function colliderShape({ offset: { x, y }, size, radius = 0, points }: Collider, world: Transform): Shape {
  const transform = compose(shift(x, y), world);
  if (size) return { kind: "rectangle", width: size.width, height: size.height, transform };
  // Cocos edits its vectors in place, and a shape is kept to be compared with the next.
  if (points) return { kind: "polygon", points: points.map(({ x, y }) => ({ x, y })), transform };
  const across = 2 * radius * Math.sqrt(world.a * world.a + world.b * world.b);
  return { kind: "ellipse", width: across, height: across, transform: shift(transform.tx, transform.ty) };
}

/** From the pixels of a grid, which count from the bottom left of its node's rectangle, to the world. */
export function gridTransform({ width, height, anchorX, anchorY }: Frame, world: Transform): Transform {
  return compose(shift(-anchorX * width, -anchorY * height), world);
}

/** The way back, unless a scale of 0 leaves none. */
export function invert({ a, b, c, d, tx, ty }: Transform): Transform | undefined {
  const area = a * d - b * c;
  if (!isFinite(1 / area)) return undefined;
  return compose(shift(-tx, -ty), { a: d / area, b: -b / area, c: -c / area, d: a / area, tx: 0, ty: 0 });
}

/** @internal */
export function shift(tx: number, ty: number): Transform {
  return { a: 1, b: 0, c: 0, d: 1, tx, ty };
}

/** @internal */
export function apply({ a, b, c, d, tx, ty }: Transform, { x, y }: Point): Point {
  return { x: a * x + c * y + tx, y: b * x + d * y + ty };
}

/** @internal This runs for each obstacle in each frame, where a call into the engine would cost more than the sums. */
export function compose(first: Transform, then: Transform): Transform {
  const { a, b, c, d, tx, ty } = then;
  return {
    a: a * first.a + c * first.b,
    b: b * first.a + d * first.b,
    c: a * first.c + c * first.d,
    d: b * first.c + d * first.d,
    tx: a * first.tx + c * first.ty + tx,
    ty: b * first.tx + d * first.ty + ty,
  };
}
