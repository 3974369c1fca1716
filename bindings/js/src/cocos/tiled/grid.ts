import { Grid } from "../../grid/grid";
import type { Shape } from "../../shapes";
import type { Terrain } from "../../terrain";
import type { Cell, Point } from "../../values";
import type { ObjectLayer, TileLayer, TiledMapData } from "./creator";
import { badMap, checkComplete, layoutOf, ownProperties } from "./creator";
import { objectShape } from "./objects";
import { type Rule, type WallOptions, chooseRule, fold, isMarked, valueOf } from "./walls";

/** The bits of a tile's id that are no flips. */
const ID = 0x0fffffff;
const [BLOCKED, WALKABLE] = [1, 2];

/**
 * Makes the grid of a `TiledMap` component as it is now, with its layout, walls and `cost` properties. It reads what
 * Creator has parsed, so the game carries no reader of its own.
 */
export function gridFromTiledMap(map: TiledMapData, options: WallOptions = {}): Grid {
  checkComplete(map);
  const { width, height } = map.getMapSize();
  const blank = new Grid(width, height);
  try {
    blank.layout = layoutOf(map);
    const [tileLayers, objectLayers] = [map.getLayers(), map.getObjectGroups()];
    const names = tileLayers.map((it) => it.getLayerName()).concat(objectLayers.map((it) => it.getGroupName() ?? ""));
    const tiles = tileLayers.map((layer) => tilesOf(layer, width, height));
    const painter = new Painter(map, blank, chooseRule(options, names, ownersOf(map, tiles)));
    tileLayers.forEach((layer, index) => {
      painter.tiles(layer, tiles[index] as Uint32Array, offsetOf(map._mapInfo?.getLayers()[index]?.offset));
    });
    for (const layer of objectLayers) painter.objects(layer);
    return painter.finish(options.margin);
  } finally {
    blank.dispose();
  }
}

function tilesOf(layer: TileLayer, width: number, height: number): Uint32Array {
  return new Uint32Array(width * height).map((_, at) => layer.getTileGIDAt(at % width, Math.floor(at / width)) ?? 0);
}

/** Creator reads a missing offset as NaN. */
function offsetOf(offset: Point | undefined): Point {
  return { x: offset?.x || 0, y: offset?.y || 0 };
}

/** The properties of every layer, object and tile in use. */
function ownersOf(map: TiledMapData, tiles: readonly Uint32Array[]): object[] {
  const ids = new Set<number>();
  const owners = map.getLayers().map((layer) => layer.getProperties());
  for (const layer of tiles) layer.forEach((id) => ids.add(id));
  for (const layer of map.getObjectGroups()) {
    owners.push(layer.getProperties());
    for (const { gid = 0 } of layer.getObjects()) ids.add(gid & ID);
    for (const object of layer.getObjects()) owners.push(object);
  }
  ids.forEach((id) => owners.push(map.getPropertiesForGID(id)));
  return owners.filter((owner): owner is object => Boolean(owner));
}

/** What a tile or an object makes of its cells. */
interface Paint {
  mark: number;
  /** An index into the palette. */
  terrain: number | undefined;
}

/** Lays the layers on the grid. The last cost counts, and a wall on any layer is a wall. */
class Painter {
  private readonly width: number;
  private readonly height: number;
  private readonly cells: Uint8Array;
  private readonly marks: Uint8Array;
  private readonly shapes: Shape[] = [];
  private readonly palette: Terrain[] = [
    { name: ".", cost: 1 },
    { name: "#", cost: null },
  ];

  constructor(
    private readonly map: TiledMapData,
    private readonly blank: Grid,
    private readonly rule: Rule,
  ) {
    this.width = blank.width;
    this.height = blank.height;
    this.cells = new Uint8Array(this.width * this.height);
    this.marks = new Uint8Array(this.cells.length);
  }

  tiles(layer: TileLayer, ids: Uint32Array, offset: Point): void {
    const paints = new Map<number, Paint>();
    ids.forEach((id, at) => {
      if (id === 0) return;
      if (!paints.has(id)) {
        const owners = [this.map.getPropertiesForGID(id), layer.getProperties()];
        paints.set(id, this.paint(layer.getLayerName(), owners, owners));
      }
      this.put(this.shifted([at % this.width, Math.floor(at / this.width)], offset), paints.get(id) as Paint);
    });
  }

  objects(layer: ObjectLayer): void {
    const own = ownProperties(layer);
    for (const object of layer.getObjects()) {
      const owners = [object, this.map.getPropertiesForGID((object.gid ?? 0) & ID), own];
      // Unless its layer has one too, an object's `cost` is more likely its price in a shop.
      const paint = this.paint(layer.getGroupName() ?? "", owners, valueOf("cost", [own]) ? owners : []);
      if (paint.mark === 0 && paint.terrain === undefined) continue;
      const shape = objectShape(object, this.blank, offsetOf(layer.getPositionOffset()));
      if (shape && paint.mark === BLOCKED) this.shapes.push(shape);
      else if (shape) for (const cell of this.blank.cellsUnder(shape, { space: "tiled" })) this.put(cell, paint);
    }
  }

  finish(margin: number | undefined): Grid {
    const open = this.rule.walkable.length > 0 ? WALKABLE : 0;
    const cells = this.cells.map((terrain, at) => (this.marks[at] === open ? terrain : 1));
    const grid = Grid.fromCells(this.width, this.height, cells, this.palette);
    grid.layout = this.blank.layout;
    grid.bake(this.shapes, { space: "tiled", margin });
    return grid;
  }

  private paint(layer: string, owners: (object | undefined)[], priced: (object | undefined)[]): Paint {
    const { blocked, walkable, properties } = this.rule;
    if (blocked.indexOf(fold(layer)) >= 0 || isMarked(properties, owners)) return { mark: BLOCKED, terrain: undefined };
    const cost = valueOf("cost", priced);
    if (cost !== undefined && isNaN(Number(cost))) throw badMap(`layer "${layer}": the cost "${cost}" is not a number`);
    const terrain = cost === undefined ? undefined : this.terrain(Number(cost));
    return { mark: walkable.indexOf(fold(layer)) >= 0 ? WALKABLE : 0, terrain };
  }

  /** A terrain is named by its cost. Some versions of Tiled save 1.1 as 1.1000000238418579. */
  private terrain(saved: number): number {
    const cost = Number(saved.toPrecision(7));
    const known = this.palette.findIndex((terrain) => terrain.cost === cost);
    return known >= 0 ? known : this.palette.push({ name: String(cost), cost }) - 1;
  }

  /** On a layer with an offset, a tile counts for the cell under its centre. */
  private shifted(cell: Cell, offset: Point): Cell {
    if (offset.x === 0 && offset.y === 0) return cell;
    const { x, y } = this.blank.centre(cell, "tiled");
    return this.blank.cellAt({ x: x + offset.x, y: y + offset.y }, "tiled");
  }

  private put([x, y]: Cell, { mark, terrain }: Paint): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const at = y * this.width + x;
    this.marks[at] = (this.marks[at] as number) | mark;
    if (terrain !== undefined) this.cells[at] = terrain;
  }
}
