// The requests about sight, fog, danger and the game's own paths.

import type { AreaOptions, Enemy, Grid, Start, Viewer } from "tileway";
import { Fields, rounded, start } from "./fields.mjs";

/** A viewer or an enemy. */
function placed(item: object): object {
  const fields = new Fields(item);
  const from = start(fields) as Start | undefined;
  return { ...(from !== undefined && { from }), ...fields.rest() };
}

export const LEVEL_QUESTIONS: Record<string, (grid: Grid, fields: Fields) => object> = {
  view: (grid, fields) => ({ status: "ok", ...grid.view(start(fields), ...fields.last<[number]>("radius")) }),
  area: (grid, fields) => ({ status: "ok", ...grid.area(start(fields), fields.rest() as AreaOptions) }),
  can_step: (grid, fields) => ({
    status: "ok",
    can_step: grid.canStep(start(fields), fields.take("to"), fields.rest()),
  }),
  check_path(grid, fields) {
    const { route, refused = null } = grid.checkPath(start(fields), fields.take("steps"), fields.rest());
    return { status: "ok", cost: rounded(route.cost), penalty: route.penalty && rounded(route.penalty), refused };
  },
  fog(grid, fields) {
    const [name, viewers] = fields.last<[string, object[] | undefined]>("name", "viewers");
    const changed = viewers ? grid.updateFog(name, viewers.map(placed) as Viewer[]).cells : [];
    return { status: "ok", fog: Array.from(grid.fog(name)), changed: Array.from(changed) };
  },
  danger(grid, fields) {
    const [list, layer, amount] = fields.last<[object[], string | undefined, number | undefined]>(
      "enemies",
      "layer",
      "amount",
    );
    const enemies = list.map(placed) as Enemy[];
    const cells = grid.danger(enemies);
    if (layer !== undefined || amount !== undefined) grid.setDanger(layer as string, enemies, amount as number);
    return { status: "ok", cells };
  },
};
