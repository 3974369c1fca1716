import { parse } from "valibot";
import type { SceneKind } from "../../shell/scene";
import { code, requests } from "./code";
import { draw, drawGround } from "./draw";
import { Game } from "./game";
import { panel } from "./panel";
import { tap } from "./places";
import { State } from "./state";
import { words } from "./words";

export const board: SceneKind = {
  id: "board",
  words,
  icon: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  open(state) {
    const game = new Game(parse(State, state));
    return {
      grid: game.grid,
      tiles: game.tiles,
      tick: (seconds) => game.tick(seconds),
      tap: (at) => tap(game, at),
      drawGround: (frame) => drawGround(frame, game.tiles),
      draw: (frame) => draw(frame, game),
      panel: () => panel(game),
      code: () => code(game),
      requests: () => requests(game),
      isBusy: () => game.move !== undefined && !game.move.fork,
      save: () => game.save(),
    };
  },
};
