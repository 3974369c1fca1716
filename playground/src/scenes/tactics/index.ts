import { parse } from "valibot";
import type { SceneKind } from "../../shell/scene";
import { code, requests } from "./code";
import { draw } from "./draw";
import { Game } from "./game";
import { drawGround } from "./ground";
import { panel } from "./panel";
import { State } from "./state";
import { pickAt } from "./things";
import { words } from "./words";

export const tactics: SceneKind = {
  id: "tactics",
  words,
  icon: "M12 3l7 3v6c0 4.5-3 7.5-7 9c-4-1.5-7-4.5-7-9V6z",
  open(state, say) {
    const game = new Game(parse(State, state), say);
    return {
      grid: game.grid,
      get tiles() {
        return game.tiles;
      },
      tick: (seconds) => game.tick(seconds),
      pick: (point, pixel) => pickAt(game, point, pixel),
      tap: ({ cell }) => cell && game.tap(cell),
      drawGround: ({ pen }) => drawGround(pen, game.tiles),
      draw: (frame) => draw(frame, game),
      panel: () => panel(game),
      code: () => code(game),
      requests: () => requests(game),
      isBusy: () => Object.values(game.walkers).some(({ walking }) => walking),
      save: () => game.save(),
    };
  },
};
