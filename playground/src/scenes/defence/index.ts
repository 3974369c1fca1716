import { parse } from "valibot";
import { pick } from "../../art/things";
import type { SceneKind } from "../../shell/scene";
import { code, requests } from "./code";
import { draw, drawGround } from "./draw";
import { Game } from "./game";
import { panel } from "./panel";
import { State } from "./state";
import { words } from "./words";

export const defence: SceneKind = {
  id: "defence",
  words,
  icon: "M6 20l1.5-9L5 9V4h3.5v2.5h2V4h3v2.5h2V4H19v5l-2.5 2l1.5 9z",
  open(state, say) {
    const game = new Game(parse(State, state), say);
    return {
      grid: game.grid,
      tiles: game.tiles,
      get revision() {
        return game.revision;
      },
      tick: (seconds) => game.tick(seconds),
      pick: (point) => pick(game.tiles, game.standing, point),
      tap: ({ cell }) => cell && game.tap(cell),
      grab: (at) => game.grab(at),
      drawGround: (frame) => drawGround(frame, game),
      draw: (frame) => draw(frame, game),
      panel: () => panel(game),
      code: () => code(game),
      requests: () => requests(game),
      undo: { key: () => game.grid.hash(), keep: () => game.keep() },
      save: () => game.save(),
    };
  },
};
