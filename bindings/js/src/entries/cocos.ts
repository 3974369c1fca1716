// "tileway/cocos": what the Cocos Creator components do, with nothing of Cocos in it. It carries no build of the engine.

export { Actor } from "../cocos/actor";
export { boxShape, colliderShape, gridTransform, invert } from "../cocos/nodes";
export { drawGround, drawLines, drawWalkers } from "../cocos/overlay";
export { Stage } from "../cocos/stage";
export { Taps } from "../cocos/taps";
export { gridFromTiledMap } from "../cocos/tiled/grid";

export type { ActorOptions } from "../cocos/actor";
export type { Collider, Frame } from "../cocos/nodes";
export type { Pen, Rgba } from "../cocos/overlay";
export type { TiledMapData } from "../cocos/tiled/creator";
export type { WallOptions } from "../cocos/tiled/grid";
