import { Grid } from "tileway";
import { grain } from "../../art/land";
import type { Files } from "./files";

const EXAMPLES = import.meta.glob<string>("../../../../examples/{*.tmx,*.csv,ldtk/*,cocos/**}", {
  query: "?raw",
  import: "default",
});

/** The project's example files whose paths hold this text. */
export async function example(part: string): Promise<Files> {
  const wanted = Object.entries(EXAMPLES).filter(([path]) => path.includes(part));
  const files = new Map<string, Uint8Array>();
  for (const [path, load] of wanted)
    files.set(path.replace(/.*examples\//, ""), new TextEncoder().encode(await load()));
  return files;
}

/** Winding caves, in any size. */
export function caves(width: number, height: number): Grid {
  const layers = [noise(width, height, 22), noise(width, height, 9), noise(width, height, 4)] as const;
  const cells = new Uint8Array(width * height).map((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return 0.4 * layers[0](x, y) + 0.45 * layers[1](x, y) + 0.15 * layers[2](x, y) > 0.52 ? 1 : 0;
  });
  const grid = Grid.fromCells(width, height, cells);
  grid.defaultMoves = 8;
  return grid;
}

/** Hills from 0 to 1, about `span` cells across. */
function noise(width: number, height: number, span: number): (x: number, y: number) => number {
  const [columns, rows] = [Math.ceil(width / span) + 1, Math.ceil(height / span) + 1];
  const heights = new Float32Array(columns * rows).map((_, at) =>
    grain([at % columns, Math.floor(at / columns)], span),
  );
  const blend = (a = 0, b = 0, share = 0) => a + (b - a) * share * share * (3 - 2 * share);
  return (x, y) => {
    const corner = Math.floor(y / span) * columns + Math.floor(x / span);
    const above = blend(heights[corner], heights[corner + 1], (x / span) % 1);
    const below = blend(heights[corner + columns], heights[corner + columns + 1], (x / span) % 1);
    return blend(above, below, (y / span) % 1);
  };
}
