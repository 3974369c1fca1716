// The files of a Tiled map, as Cocos Creator 2.4 and 3.x keep them. What Creator parses from them is lossy.

import { TilewayError } from "../../runtime/error";

/** The parts of a `TiledMap` component that are read. */
export interface TiledMapData {
  readonly tmxAsset: TiledAsset | null;
  getLayers(): readonly TileLayer[];
}

export interface TiledAsset {
  readonly name?: string;
  readonly tmxXmlStr: string;
  /** The external tilesets' paths, as the map spells them. */
  readonly tsxFileNames?: readonly string[];
  readonly tsxFiles?: readonly ({ readonly text: string } | null)[];
}

/** Its ids with their flips, row by row, are `tiles` in 3.x and `_tiles` in 2.4. */
export interface TileLayer {
  readonly tiles?: ArrayLike<unknown> | null;
  readonly _tiles?: ArrayLike<unknown> | null;
}

/** What Creator does not draw, or does not keep. A grid of it would not be that of the scene. */
const UNREAD: readonly (readonly [RegExp, string])[] = [
  [/<group[\s>]/, "group layers"],
  [/<map\s[^>]*\binfinite=["']1/, "infinite maps"],
  [/<map\s[^>]*\borientation=["']staggered/, "staggered maps"],
  [/<map\s(?![^>]*\bstaggeraxis=)[^>]*\borientation=["']hexagonal/, "hexagons that have no stagger axis"],
];
const TEMPLATE = /<object\s[^>]*\btemplate=/;
const LAYER = /<layer[\s>][^]*?<\/layer>/g;

/** @internal The map as it is now: its TMX text with the layers' present tiles, and its tilesets by their paths. */
export function filesOf(
  map: TiledMapData,
  withoutTemplates: boolean,
): { name: string; tmx: string; tilesets: Record<string, string> } {
  const { tmxAsset } = map;
  if (!tmxAsset) throw new TilewayError("bad_file", "the TiledMap has no map");
  const name = tmxAsset.name || "the TiledMap";
  const refusal = (cause: string) => new TilewayError("bad_file", `${name}: ${cause}`);
  const text = tmxAsset.tmxXmlStr.replace(/<!--[^]*?-->/g, lineEnds);

  const advice = "load a saved map, which `tileway bake` makes of this one";
  for (const [pattern, feature] of UNREAD) {
    if (pattern.test(text)) throw refusal(`Creator does not read ${feature}: ${advice}`);
  }
  if (!withoutTemplates && TEMPLATE.test(text)) {
    throw refusal(`Creator does not keep templates: ${advice}, or do without them with withoutTilesets: true`);
  }

  const layers = map.getLayers().map((layer) => layer.tiles ?? layer._tiles);
  const [built, listed] = [layers.filter(Boolean).length, text.match(LAYER)?.length ?? 0];
  if (built !== listed) throw refusal(`Creator has built ${built} of its ${listed} tile layers. Is its node active?`);
  const tmx = text.replace(LAYER, (layer) => {
    const tiles = Array.prototype.join.call(layers.shift(), ",");
    return layer.replace(/<data[\s>][^]*<\/data>/, (data) => `<data encoding="csv">${tiles}</data>${lineEnds(data)}`);
  });
  return { name, tmx, tilesets: tilesetsOf(tmxAsset) };
}

function tilesetsOf({ tsxFileNames = [], tsxFiles = [] }: TiledAsset): Record<string, string> {
  const tilesets: Record<string, string> = {};
  tsxFileNames.forEach((path, index) => {
    const file = tsxFiles[index];
    if (path && file) tilesets[path] = file.text;
  });
  return tilesets;
}

/** What stays of replaced text, so that messages give the lines of the file. */
function lineEnds(text: string): string {
  return text.replace(/[^\r\n]+/g, "");
}
