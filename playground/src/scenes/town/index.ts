import { parse } from "valibot";
import { pick, scenery } from "../../art/things";
import type { SceneKind } from "../../shell/scene";
import { code, requests } from "./code";
import { draw } from "./draw";
import { Game } from "./game";
import { drawGround } from "./ground";
import { panel } from "./panel";
import { State } from "./state";
import { things } from "./things";
import { words } from "./words";

export const town: SceneKind = {
  id: "town",
  words,
  icon: "M3 20v-9l6-6l6 6v9zM15 12h6v8h-6M9 20v-5",
  open(state, say) {
    const game = new Game(parse(State, state), say);
    const { grid, tiles } = game;
    const standing = scenery(tiles, 0.9);
    return {
      grid,
      tiles,
      tick: (seconds) => game.tick(seconds),
      pick: (point) => pick(tiles, [...standing, ...things(game)], point),
      tap: ({ cell }) => cell && game.tap(cell),
      grab: (at) => game.grab(at),
      drawGround: ({ pen }) => drawGround(pen, tiles, standing),
      draw: (frame) => draw(frame, game),
      panel: () => panel(game),
      code: () => code(game),
      requests,
      undo: { key: () => JSON.stringify(game.save()), keep: () => game.keep() },
      save: () => game.save(),
    };
  },
};
