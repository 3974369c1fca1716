// "tileway/cocos": what the Cocos Creator components do, with nothing of Cocos in it. It carries no build of the engine.

export { Actor } from "../cocos/actor";
export { boxShape, colliderShape, gridTransform, invert } from "../cocos/nodes";
export { drawCells, drawLines, drawPieces, drawRoute, groundColours } from "../cocos/overlay";
export { Stage } from "../cocos/stage";
export { Taps } from "../cocos/taps";
export { gridFromTiledMap } from "../cocos/tiled/grid";

export type { ActorOptions } from "../cocos/actor";
export type { ActorEvent } from "../cocos/errand";
export type { Collider, Frame } from "../cocos/nodes";
export type { Palette, Pen, Rgba } from "../cocos/overlay";
export type { Footprint } from "../cocos/stage";
export type { TiledMapData } from "../cocos/tiled/creator";
export type { WallOptions } from "../cocos/tiled/grid";
