// Reading the scene. Physics is found by its classes' names, since a project may leave it out of its engine.

import { UITransform } from "cc";
import type { Collider2D, Node, RigidBody2D } from "cc";
import type { Shape, Transform } from "tileway";
import { boxShape, colliderShape } from "tileway/cocos";
import type { Collider, Footprint } from "tileway/cocos";
import { TilewayObstacle } from "./TilewayObstacle";

/** `ERigidBody2DType.Dynamic`. */
const DYNAMIC: number = 2;

export function worldTransform(node: Node): Transform {
  const { m00: a, m01: b, m04: c, m05: d, m12: tx, m13: ty } = node.worldMatrix;
  return { a, b, c, d, tx, ty };
}

/** The components by which a node may block. */
export interface Parts {
  readonly marker: TilewayObstacle | null;
  readonly colliders: readonly (Collider2D & Collider)[];
  readonly body: RigidBody2D | null;
}

export function partsOf(node: Node): Parts | undefined {
  const marker = node.getComponent(TilewayObstacle);
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- the name says what they are
  const colliders = node.getComponents("cc.Collider2D") as Collider2D[];
  if (!marker && colliders.length === 0) return undefined;
  return { marker, colliders, body: node.getComponent("cc.RigidBody2D") as RigidBody2D | null };
}

/** What a node blocks, in the world. */
export function shapesOf(node: Node, parts = partsOf(node)): (Shape | Footprint)[] {
  if (!parts) return [];
  const { marker, body } = parts;
  const world = worldTransform(node);
  const colliders = parts.colliders.filter(({ enabled }) => enabled);
  if (!marker) {
    const isFixed = !body || (body.enabled && (body.type as number) !== DYNAMIC);
    return colliders.filter(({ sensor }) => isFixed && !sensor).map((collider) => colliderShape(collider, world));
  }
  if (!marker.enabled) return [];
  const { width: columns, height: rows } = marker.footprint;
  if (columns !== 0 || rows !== 0) return [{ kind: "footprint", at: { x: world.tx, y: world.ty }, columns, rows }];
  if (colliders.length > 0) return colliders.map((collider) => colliderShape(collider, world));
  const frame = node.getComponent(UITransform);
  return frame ? [boxShape(frame, world)] : [];
}

/** All that `shapesOf` reads of the parts. Cocos has no event for a change of these. */
export function settingsOf({ marker, colliders, body }: Parts): unknown[] {
  const settings: unknown[] = marker ? [marker.enabled, marker.footprint.width, marker.footprint.height] : [];
  if (body) settings.push(body.enabled, body.type);
  for (const { enabled, sensor, offset, size, radius, points } of colliders) {
    settings.push(enabled, sensor, offset.x, offset.y, size?.width, size?.height, radius);
    if (points) for (const { x, y } of points) settings.push(x, y);
  }
  return settings;
}
