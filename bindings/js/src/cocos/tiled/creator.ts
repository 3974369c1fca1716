// A Tiled map as Cocos Creator 2.4 and 3.x have parsed it.

import type { Layout } from "../../layout";
import { TilewayError } from "../../runtime/error";
import type { Point } from "../../values";

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The parts of a `TiledMap` component that are read. */
export interface TiledMapData {
  readonly tmxAsset: { readonly tmxXmlStr: string } | null;
  /** Hexagons' measures and layers' offsets are nowhere else. */
  readonly _mapInfo: {
    getStaggerAxis(): number | null;
    getStaggerIndex(): number | null;
    getHexSideLength(): number;
    getLayers(): readonly { readonly offset: Point }[];
  } | null;
  getMapSize(): Size;
  getTileSize(): Size;
  getMapOrientation(): number | null;
  getLayers(): readonly TileLayer[];
  getObjectGroups(): readonly ObjectLayer[];
  getPropertiesForGID(gid: number): object | undefined;
}

export interface TileLayer {
  getLayerName(): string;
  getProperties(): object | undefined;
  getTileGIDAt(x: number, y: number): number | null;
}

export interface ObjectLayer {
  getGroupName(): string | undefined;
  getProperties(): object | undefined;
  getPositionOffset(): Point | undefined;
  getObjects(): readonly TiledObject[];
}

/** Its custom properties lie among these fields. */
export interface TiledObject extends Size {
  readonly type: number;
  /** Its place as the file gives it. Creator has turned `x` and `y` into its own. */
  readonly offset?: Point;
  readonly rotation: number;
  readonly gid?: number;
  /** These have their y turned over. */
  readonly points?: readonly Point[];
  readonly polylinePoints?: readonly Point[] | null;
}

/** What Creator's parser passes over in silence, and with it perhaps walls. */
const UNREAD: readonly (readonly [RegExp, string])[] = [
  [/<group\s/, "group layers"],
  [/<object\s[^>]*\btemplate=/, "objects made from templates"],
  [/<map\s[^>]*\binfinite=["']1/, "infinite maps"],
  [/<map\s[^>]*\borientation=["']staggered/, "staggered maps"],
  [/<map\s(?![^>]*\bstaggeraxis=)[^>]*\borientation=["']hexagonal/, "hexagons that have no stagger axis"],
];

/** @internal */
export function badMap(cause: string): TilewayError {
  return new TilewayError("bad_file", cause);
}

/** @internal Refuses a map that Creator has not read whole. */
export function checkComplete({ tmxAsset }: TiledMapData): void {
  if (!tmxAsset) throw badMap("the TiledMap has no map");
  for (const [pattern, feature] of UNREAD) {
    if (pattern.test(tmxAsset.tmxXmlStr)) {
      throw badMap(`Creator does not read ${feature}: load a saved map, which \`tileway bake\` makes of this one`);
    }
  }
}

/** @internal The numbers are those of `TiledMap.Orientation`, `StaggerAxis` and `StaggerIndex`. */
export function layoutOf(map: TiledMapData): Layout {
  const { width: tileWidth, height: tileHeight } = map.getTileSize();
  const [orientation, info] = [map.getMapOrientation(), map._mapInfo];
  if (orientation !== 1) return { orientation: orientation === 2 ? "isometric" : "orthogonal", tileWidth, tileHeight };
  return {
    orientation: "hexagonal",
    tileWidth,
    tileHeight,
    staggerAxis: info?.getStaggerAxis() === 0 ? "x" : "y",
    staggerIndex: info?.getStaggerIndex() === 0 ? "odd" : "even",
    hexSide: info?.getHexSideLength() ?? 0,
  };
}

/** @internal Creator adds the properties of a layer's objects to the layer's own. This leaves those out. */
export function ownProperties(layer: ObjectLayer): object {
  const own: Record<string, unknown> = { ...layer.getProperties() };
  for (const key of Object.keys(own)) {
    if (layer.getObjects().some((object) => key in object)) own[key] = undefined;
  }
  return own;
}
