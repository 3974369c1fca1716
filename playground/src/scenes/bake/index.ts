import { parse } from "valibot";
import type { SceneKind } from "../../shell/scene";
import { code, requests } from "./code";
import { draw, drawGround } from "./draw";
import { Game } from "./game";
import { panel } from "./panel";
import { State } from "./state";
import { words } from "./words";

export const bake: SceneKind = {
  id: "bake",
  words,
  icon: "M4 12h8v8H4zM12 8a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
  open(state) {
    const game = new Game(parse(State, state));
    return {
      grid: game.grid,
      get tiles() {
        return game.tiles;
      },
      tick: (seconds) => game.patrol.tick(seconds),
      tap: (at) => game.select(at),
      grab: (at) => game.grab(at),
      drawGround: (frame) => drawGround(frame, game),
      draw: (frame) => draw(frame, game),
      panel: () => panel(game),
      code: () => code(game),
      requests: () => requests(game),
      save: () => game.save(),
    };
  },
};
