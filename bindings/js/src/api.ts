// The public interface, which every entry point of the engine shares.

export { DiceMove, roll } from "./board";
export { Field } from "./field";
export { Grid } from "./grid/grid";
export { engineInfo, loadWasm } from "./loading";
export { Mover } from "./mover";
export { Preparation } from "./preparation";
export { Range } from "./range";
export { TilewayError } from "./runtime/error";
export { Search, Watch } from "./searches";
export { outlineOf, transformOf } from "./shapes";
export { Snapshot } from "./snapshot";
export { Walker } from "./walker";

export type { Trip } from "./batch";
export type { Dice, DiceRule, DiceWalk, Fork, Landing, Seed, Token } from "./board";
export type { Signpost } from "./field";
export type { Layout, Orientation, Space } from "./layout";
export type { EngineInfo, WasmLoader } from "./loading";
export type { Fence, Link, Unit, UnitOptions } from "./pieces";
export type { Reached } from "./range";
export type { Approach, Goal, Route, RouteOptions, RouteStatus, Start, TripOptions } from "./route";
export type { Rows, TileOptions } from "./rows";
export type { Corners, Moves, Reach, Rules } from "./rules";
export type { Build } from "./runtime/engine";
export type { ErrorCode } from "./runtime/error";
export type { Estimate, WatchNode, WatchOptions } from "./searches";
export type { BakeOptions, BoxShape, Obstacle, PathShape, Placement, Pose } from "./shapes";
export type { SceneOptions, Shape, Transform } from "./shapes";
export type { Cost, Legend, Place, Terrain } from "./terrain";
export type { Bytes, Cell, Direction, Point, Table, WithMaps } from "./values";
export type { OrderOptions, Position, Reason, Reply, Step, WalkerEvent, WalkerOptions } from "./walker";
