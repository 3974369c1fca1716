import { BufferAsset, CCString, Component, JsonAsset, Node, UITransform, Vec3, _decorator, director } from "cc";
import type { EventTouch, TiledMap } from "cc";
import type { Cell } from "tileway";
import { Stage, Taps, gridFromTiledMap, gridTransform } from "tileway/cocos";
import type { ActorEvent, Frame, WallOptions } from "tileway/cocos";
import { Grid } from "tileway/lean";
import { TilewayTarget } from "./TilewayTarget";
import "./engine";
import { worldTransform } from "./scene";
import { Scenery } from "./scenery";

const { ccclass, disallowMultiple, executionOrder, menu, property, requireComponent } = _decorator;
const { TOUCH_START, TOUCH_MOVE, TOUCH_END, TOUCH_CANCEL } = Node.EventType;
const TOUCHES = [TOUCH_START, TOUCH_MOVE, TOUCH_END, TOUCH_CANCEL];
/** Each tooltip of this group begins with what messages call the option. */
const TILED = "TiledMap";

const enabledMaps: TilewayMap[] = [];

/** What a map needs of its agents. */
export interface Rider {
  readonly node: Node;
  readonly team: string;
  readonly sight: number;
  readonly walking: boolean;
  show(): void;
  hear(event: ActorEvent): void;
  leave(): void;
}

/**
 * The navigation grid of its node: that of a saved map, else that of the node's `TiledMap`, else open ground over the
 * node's rectangle. The obstacles and colliders under the node block it, wherever they go.
 *
 * It moves all its agents, with one tick a frame. Its node emits `tapped` with the cell and any target's node, and
 * `rebuilt` when its cells have been laid anew.
 */
@ccclass("TilewayMap")
@menu("Tileway/Map")
@requireComponent(UITransform)
@disallowMultiple
@executionOrder(-1)
export class TilewayMap extends Component {
  @property({ type: BufferAsset, tooltip: "A map that `tileway bake` saved, renamed to .bin" })
  savedMap: BufferAsset | null = null;

  @property({ group: TILED, type: [CCString], tooltip: "blocked: layers of walls. * stands for any text" })
  blockedLayers: string[] = [];

  @property({ group: TILED, type: [CCString], tooltip: "walkable: layers off which everything is a wall" })
  walkableLayers: string[] = [];

  @property({ group: TILED, type: [CCString], tooltip: "properties: those that are true of walls, or NAME=VALUE" })
  wallProperties: string[] = [];

  @property({ group: TILED, type: [CCString], tooltip: "objects: the names or classes of the objects that are walls" })
  wallObjects: string[] = [];

  @property({ group: TILED, tooltip: "tileShapes: the tiles' collision shapes are walls" })
  tileShapes = false;

  @property({ group: TILED, type: [CCString], tooltip: "blockedIds: the tiles that are walls, such as 3 or 17-19" })
  blockedIds: string[] = [];

  @property({ group: TILED, type: [CCString], tooltip: "walkableIds: the only tiles that are no walls" })
  walkableIds: string[] = [];

  @property({
    group: TILED,
    type: [CCString],
    tooltip: "layers: the only ones on which properties, objects, shapes and ids count",
  })
  onlyLayers: string[] = [];

  @property({ group: TILED, tooltip: "topTile: only a cell's topmost tile counts" })
  topTile = false;

  @property({ group: TILED, type: [CCString], tooltip: "ignoredProperties: those to read as if they were not there" })
  ignoredProperties: string[] = [];

  @property({ group: TILED, tooltip: "withoutTilesets: accept missing tilesets and templates" })
  withoutTilesets = false;

  @property({ group: TILED, tooltip: "open: accept a map in which nothing says what blocks" })
  open = false;

  @property({ group: TILED, type: JsonAsset, tooltip: "project: a copy of the .tiled-project file, renamed to .json" })
  tiledProject: JsonAsset | null = null;

  @property({ min: 0, tooltip: "With no TiledMap: the size of a cell. 0 picks one that fits the node" })
  cellSize = 0;

  @property({ min: 0, tooltip: "Every obstacle grows by this much, for the movers' radius" })
  margin = 0;

  @property({ tooltip: "Follow changes of the obstacles. Otherwise call refresh()" })
  followObstacles = true;

  /** Its agents, by their units' names. */
  readonly riders = new Map<string, Rider>();

  private built: Stage | null = null;
  private scenery: Scenery | null = null;
  private taps = new Taps();
  private readonly warned = new Set<string>();

  /** The map of a node: the one that was `chosen`, else the nearest above it, else the only one that is enabled. */
  static find(node: Node, chosen: TilewayMap | null = null): TilewayMap | undefined {
    if (chosen?.isValid) return chosen;
    for (let above: Node | null = node; above; above = above.parent) {
      const map = above.getComponent(TilewayMap);
      if (map) return map;
    }
    return enabledMaps.length === 1 ? enabledMaps[0] : undefined;
  }

  /** The same for a component that cannot do without. */
  static need({ node, name }: Component, chosen: TilewayMap | null = null): TilewayMap {
    const map = TilewayMap.find(node, chosen);
    if (map) return map;
    throw new Error(`${name}: there is no TilewayMap above it, and the scene has ${enabledMaps.length} to choose from`);
  }

  /** The grid and its place in the world. It is built when it is first needed. */
  get stage(): Stage {
    if (!this.built) {
      this.build();
      this.refresh();
    }
    const stage = this.built as Stage;
    stage.locate(gridTransform(this.frame, worldTransform(this.node)));
    if (this.followObstacles) this.scenery?.flush(stage);
    return stage;
  }

  /** For routes, ranges, sight and edits. */
  get grid(): Grid {
    return this.stage.grid;
  }

  /** The rectangle from whose bottom left the grid counts its pixels. */
  get frame(): Frame {
    const { width, height, anchorX, anchorY } = this.getComponent(UITransform) as UITransform;
    // A TiledMap's node is as large as its largest layer, which may be a picture.
    const size = this.tiledMap()?.getLayers()[0]?.getComponent(UITransform) ?? { width, height };
    return { width: size.width, height: size.height, anchorX, anchorY };
  }

  /** The cell under a point of the world, if that is on the grid. */
  cellAt(world: Readonly<Vec3>, floor = 0): Cell | undefined {
    return this.stage.cellAt(world, floor);
  }

  /** The middle of a cell, in the world. */
  centre(cell: Cell): Vec3 {
    const { x, y } = this.stage.centre(cell);
    return new Vec3(x, y, this.node.worldPosition.z);
  }

  /** Reads all the obstacles again now. */
  refresh(): void {
    const scenery = (this.scenery ??= new Scenery(this.node));
    scenery.doubt();
    scenery.flush(this.stage);
  }

  /** Brings the obstacles up to date, if it follows them. Each frame and each order of an agent begin with this. */
  catchUp(): void {
    if (!this.followObstacles) return;
    this.scenery?.poll();
    this.scenery?.flush(this.stage);
  }

  /** Makes a new grid, as after a change of the TiledMap or of this component. Edits of the old one go with it. */
  rebuild(): void {
    const old = this.built;
    this.build();
    try {
      this.takeUpNewCells();
    } finally {
      old?.grid.dispose();
    }
  }

  protected onEnable(): void {
    enabledMaps.push(this);
    // Nodes that are not in an active scene tell of no change.
    this.scenery?.doubt();
    this.taps = new Taps();
    for (const type of TOUCHES) this.node.on(type, this.onTouch, this);
  }

  protected onDisable(): void {
    enabledMaps.splice(0, Infinity, ...enabledMaps.filter((map) => map !== this));
    for (const type of TOUCHES) this.node.off(type, this.onTouch, this);
  }

  protected update(seconds: number): void {
    this.followSize();
    this.catchUp();
    const { stage, riders } = this;
    if (stage.collapsed) return;
    const events = stage.tick(seconds);
    riders.forEach((rider) => rider.show());
    for (const event of events) riders.get(event.unit)?.hear(event);
  }

  protected onDestroy(): void {
    this.scenery?.dispose();
    this.built?.grid.dispose();
  }

  private followSize(): void {
    const { stage, frame } = this;
    const { grid, laidFor } = stage;
    if (!laidFor || (frame.width === laidFor.width && frame.height === laidFor.height)) return;
    grid.resizeScene(frame.width, frame.height, this.cells());
    stage.laidFor = frame;
    this.takeUpNewCells();
  }

  /** The agents' cells and goals mean other places now. All leave before any listener can give an order. */
  private takeUpNewCells(): void {
    const riders = Array.from(this.riders.values());
    const stopped = riders.filter(({ walking }) => walking);
    for (const rider of riders) rider.leave();
    this.refresh();
    for (const { node } of stopped) node.emit("stopped", { kind: "stopped" });
    this.node.emit("rebuilt");
  }

  private build(): void {
    const { frame, savedMap, margin } = this;
    const tiledMap = this.tiledMap();
    let grid: Grid;
    try {
      if (savedMap) grid = Grid.fromBytes(savedMap.buffer());
      else if (tiledMap) grid = gridFromTiledMap(tiledMap, this.walls());
      else grid = Grid.forScene(frame.width, frame.height, this.cells());
    } catch (error) {
      // One message, and not one in every frame.
      this.enabled = false;
      (error as Error).message = `TilewayMap of "${this.node.name}": ${(error as Error).message}`;
      throw error;
    }
    this.built = new Stage(grid, margin);
    if (!savedMap && !tiledMap) this.built.laidFor = frame;
  }

  private walls(): WallOptions {
    return {
      blocked: this.blockedLayers,
      walkable: this.walkableLayers,
      properties: this.wallProperties,
      objects: this.wallObjects,
      tileShapes: this.tileShapes,
      blockedIds: this.blockedIds,
      walkableIds: this.walkableIds,
      layers: this.onlyLayers,
      topTile: this.topTile,
      ignoredProperties: this.ignoredProperties,
      withoutTilesets: this.withoutTilesets,
      open: this.open,
      margin: this.margin,
      project: this.tiledProject?.json ?? undefined,
      onNote: (note) => this.warnOnce(note),
    };
  }

  private warnOnce(note: string): void {
    if (!this.warned.has(note)) console.warn(`TilewayMap of "${this.node.name}": ${note}`);
    this.warned.add(note);
  }

  private cells(): { cell?: number } {
    return this.cellSize > 0 ? { cell: this.cellSize } : {};
  }

  /** By its name, since a project may leave the class out of its engine. */
  private tiledMap(): TiledMap | null {
    return this.getComponent("cc.TiledMap") as TiledMap | null;
  }

  private onTouch(event: EventTouch): void {
    event.preventSwallow = true;
    const [finger, at] = [event.getID(), event.getUILocation()];
    const type = TOUCHES.find((known: string) => known === event.type);
    if (type === TOUCH_START) this.taps.down(finger, at);
    else if (type === TOUCH_MOVE) this.taps.move(at);
    else if (type === TOUCH_CANCEL) this.taps.cancel(finger);
    else if (this.taps.up(finger, at)) this.onTap(event);
  }

  private onTap(event: EventTouch): void {
    const camera = director.root?.batcher2D.getFirstRenderCamera(this.node);
    const at = event.getLocation();
    const cell = camera && this.cellAt(camera.screenToWorld(new Vec3(), new Vec3(at.x, at.y, 0)));
    const isHit = (it: TilewayTarget) => it.enabledInHierarchy && it.getComponent(UITransform)?.hitTest(at);
    // The last is drawn on top.
    if (cell) this.node.emit("tapped", cell, this.getComponentsInChildren(TilewayTarget).filter(isHit).pop()?.node);
  }
}
