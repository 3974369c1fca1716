// Reading the scene. Physics is found by its classes' names, since a project may leave it out of its engine.

import { UITransform } from "cc";
import type { Collider2D, Node, RigidBody2D } from "cc";
import type { Shape, Transform } from "tileway";
import { boxShape, colliderShape } from "tileway/cocos";
import { TilewayObstacle } from "./TilewayObstacle";

/** `ERigidBody2DType.Dynamic`. */
const DYNAMIC: number = 2;

export function worldTransform(node: Node): Transform {
  const { m00: a, m01: b, m04: c, m05: d, m12: tx, m13: ty } = node.worldMatrix;
  return { a, b, c, d, tx, ty };
}

/** The shapes that block among a node's descendants, by their components. Agents are units, and no obstacles. */
export function obstaclesUnder(parent: Node, found = new Map<unknown, Shape>()): Map<unknown, Shape> {
  for (const node of parent.children) {
    if (!node.active || node.getComponent("TilewayAgent")) continue;
    const marker = node.getComponent(TilewayObstacle);
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- the name says what they are
    const colliders = (node.getComponents("cc.Collider2D") as Collider2D[]).filter(({ enabled }) => enabled);
    for (const collider of colliders) {
      if (marker ? marker.enabled : isSolid(collider))
        found.set(collider, colliderShape(collider, worldTransform(node)));
    }
    const frame = marker?.enabled && colliders.length === 0 && node.getComponent(UITransform);
    if (frame) found.set(marker, boxShape(frame, worldTransform(node)));
    obstaclesUnder(node, found);
  }
  return found;
}

function isSolid(collider: Collider2D): boolean {
  const body = collider.getComponent("cc.RigidBody2D") as RigidBody2D | null;
  return !collider.sensor && (!body || (body.enabled && (body.type as number) !== DYNAMIC));
}
