// From what was dropped or picked to a map file and the files beside it.

import { words } from "./words";

const MOST_FILES = 50_000;
const MOST_MEBIBYTES = 256;

/** Contents by path. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** Kinds of map file, the likeliest to be meant first. The reader goes by content, so this only orders them. */
const MAPS = [
  /\.(tmx|tmj|ldtk|fire|scene)$/i,
  /(^|\/)MapData\.json$/i,
  /\.(tway|map)$/i,
  /\.json$/i,
  /\.(csv|tsv|txt)$/i,
];
const COMPANION =
  /\.(tsx|tsj|tx|tj|ldtkl|prefab|meta|scen|tiled-project)$|(^|\/)(rules|HeroData|TileData|project|package)\.json$/i;
/** Tiled also saves tilesets and templates under the endings that maps have. */
const XML_COMPANION = /^\s*(<\?xml[^>]*>\s*)?<(tileset|template)\b/;
const JSON_COMPANION = /"(tilecount|template)"/;
const JSON_MAP = /"(tilesets|layers)"\s*:/;
/** What a project's folder holds that no reader asks for. */
const BALLAST = /\.(png|jpe?g|webp|gif|psd|mp3|ogg|wav|mp4|ttf|fbx|glb|zip|[jt]s)$/i;
const TOOLS_FOLDER = /^\/?[^/]+\/(library|temp|build)(\/|$)|\/(node_modules|\.[^/]+)(\/|$)/;

export function picked(list: Iterable<File>): Promise<Files> {
  return load(Array.from(list, (file) => [file.webkitRelativePath || file.name, file]));
}

/** This must be called during the drop itself, after which the browser hides its items. */
export async function dropped(transfer: DataTransfer): Promise<Files> {
  const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  if (!entries.some((entry) => entry.isDirectory)) return picked(transfer.files);
  const found: [string, File][] = [];
  for (const entry of entries) await collect(entry, found);
  return load(found);
}

/** The files that may be maps, the likeliest first. */
export function mapsAmong(files: Files): string[] {
  const paths = [...files].flatMap(([path, bytes]) => (isCompanion(path, bytes) ? [] : path)).sort();
  const known = MAPS.flatMap((kind) => paths.filter((path) => kind.test(path)));
  return known.length > 0 ? [...new Set(known)] : paths;
}

/** Files that come later replace those of their name, or else lie beside the map. */
export function joined(files: Files, later: Files, map: string): Files {
  const all = new Map(files);
  for (const [path, bytes] of later) {
    const [namesake, ...more] = [...files.keys()].filter((known) => nameOf(known) === nameOf(path));
    const newPath = path.includes("/") ? path : map.replace(/[^/]*$/, "") + path;
    all.set(files.has(path) ? path : namesake !== undefined && more.length === 0 ? namesake : newPath, bytes);
  }
  return all;
}

export function nameOf(path: string): string {
  return path.replace(/.*\//, "");
}

/** As the readers take text: UTF-16 if a byte order mark says so. */
export function textOf(bytes: Uint8Array): string {
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}

/** All files but the map, by their paths from its folder. */
export function beside(files: Files, map: string): Record<string, Uint8Array> {
  const folders = map.split("/").slice(0, -1);
  const fromMap = (path: string) => {
    const parts = path.split("/");
    const parting = folders.findIndex((folder, depth) => folder !== parts[depth]);
    const shared = parting < 0 ? folders.length : parting;
    return "../".repeat(folders.length - shared) + parts.slice(shared).join("/");
  };
  return Object.fromEntries([...files].filter(([path]) => path !== map).map(([path, bytes]) => [fromMap(path), bytes]));
}

function isCompanion(path: string, bytes: Uint8Array): boolean {
  if (!/\.(json|xml)$/i.test(path) || COMPANION.test(path)) return COMPANION.test(path);
  const text = textOf(bytes);
  return XML_COMPANION.test(text) || (JSON_COMPANION.test(text) && !JSON_MAP.test(text));
}

async function collect(entry: FileSystemEntry, found: [string, File][]): Promise<void> {
  if (TOOLS_FOLDER.test(entry.fullPath) || found.length > MOST_FILES) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    if (!BALLAST.test(file.name)) found.push([entry.fullPath.slice(1), file]);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const child of batch) await collect(child, found);
  }
}

async function load(all: [path: string, file: File][]): Promise<Files> {
  // A lone picture goes to the reader, which says what it is.
  const wanted = all.length === 1 ? all : all.filter(([path]) => !BALLAST.test(path) && !TOOLS_FOLDER.test(path));
  const bytes = wanted.reduce((sum, [, file]) => sum + file.size, 0);
  if (wanted.length > MOST_FILES || bytes > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(words.tooMuch(MOST_FILES, MOST_MEBIBYTES));
  }
  const files = new Map<string, Uint8Array>();
  for (const [path, file] of wanted) files.set(path, new Uint8Array(await file.arrayBuffer()));
  return files;
}
