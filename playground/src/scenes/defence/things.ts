import type { Cell } from "tileway";
import type { Sprite } from "../../art/sprite";
import { type Thing, backToFront, scenery } from "../../art/things";
import { shifted } from "../../stage/geometry";
import type { Tiles } from "../../stage/tiles";
import { CASTLE_ART, GATE_ART } from "./art";
import { CASTLE, GATES } from "./state";

/** The walls, the trees, the gates and the castle. */
export function things(tiles: Tiles): Thing[] {
  const building = (cell: Cell, art: Sprite): Thing => {
    const at = tiles.centre(cell);
    return { cell, at, draw: (pen) => pen.stamp(art, shifted(at, 0, 18), { scale: 1.1 }) };
  };
  const gates = GATES.map((gate) => building(gate, GATE_ART));
  return backToFront([...scenery(tiles, 0.8), ...gates, building(CASTLE, CASTLE_ART)]);
}
