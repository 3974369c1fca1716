import { parse } from "valibot";
import type { SceneKind } from "../../shell/scene";
import { code, requests } from "./code";
import { draw, drawGround } from "./draw";
import { Game } from "./game";
import { panel } from "./panel";
import { State } from "./state";
import { words } from "./words";

export const search: SceneKind = {
  id: "search",
  words,
  icon: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20",
  open(state) {
    const game = new Game(parse(State, state));
    return {
      grid: game.grid,
      tiles: game.tiles,
      get revision() {
        return game.revision;
      },
      tick: (seconds) => game.tick(seconds),
      tap: (at) => game.tap(at),
      grab: (at) => game.grab(at),
      drawGround: (frame) => drawGround(frame, game.tiles),
      draw: (frame) => draw(frame, game),
      panel: (hover) => panel(game, hover),
      code: () => code(game),
      requests: () => requests(game),
      undo: { key: () => game.grid.hash() + JSON.stringify(game.query), keep: () => game.keep() },
      save: () => game.save(),
    };
  },
};
