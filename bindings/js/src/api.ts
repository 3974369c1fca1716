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

export type { Cost, Moves, Size } from "./basics";
export type { Trip } from "./batch";
export type { Dice, DiceWalk, Fork, Seed } from "./board";
export type {
  Approach,
  Fence,
  FogChanges,
  InReach,
  Landing,
  Layout,
  Link,
  Member,
  OrderOptions,
  PathCheck,
  Place,
  Position,
  Reach,
  Reached,
  Route,
  Rules,
  Signpost,
  Step,
  Terrain,
  Threat,
  Token,
  TrafficOrder,
  TripOptions,
  Unit,
  Visible,
  WatchNode,
} from "./generated/data";
export type {
  Activity,
  Corners,
  DiceRule,
  Direction,
  ErrorCode,
  Estimate,
  Orientation,
  Reply,
  RouteStatus,
  Space,
} from "./generated/names";
export type { EngineInfo, WasmLoader } from "./loading";
export type { LinkOptions, UnitOptions } from "./pieces";
export type { Goal, RouteArrays, RouteOptions, Start, Target } from "./route";
export type { Rows, TileOptions } from "./rows";
export type { Build } from "./runtime/engine";
export type { WatchOptions } from "./searches";
export type {
  BakeOptions,
  BoxShape,
  Obstacle,
  PathShape,
  Placement,
  Pose,
  SceneOptions,
  Shape,
  Transform,
} from "./shapes";
export type { AreaOptions, Enemy, Seen, Viewer } from "./sight";
export type { Legend } from "./terrain";
export type { JoinOptions, TrafficEvent } from "./traffic";
export type { Bytes, Cell, Point, Table, WithMaps } from "./values";
export type { RangeArrays } from "./visits";
export type { Reason, WalkerEvent, WalkerOptions } from "./walker";
