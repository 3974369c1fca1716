import { parse } from "valibot";
import type { SceneKind } from "../../shell/scene";
import { code, requests } from "./code";
import { draw, drawGround } from "./draw";
import { dropped } from "./files";
import { Game } from "./game";
import { panel } from "./panel";
import { State } from "./state";
import { words } from "./words";

export const yourMap: SceneKind = {
  id: "your-map",
  words,
  icon: "M3 6l6-2l6 2l6-2v14l-6 2l-6-2l-6 2zM9 4v14M15 6v14",
  takesFiles: true,
  open(state) {
    const game = new Game(parse(State, state));
    return {
      get grid() {
        return game.survey.grid;
      },
      get tiles() {
        return game.survey.tiles;
      },
      get revision() {
        return game.range;
      },
      tick: () => game.reader.pending !== undefined,
      tap: ({ cell }) => cell && game.tap(cell),
      grab: (at) => game.grab(at),
      drop: (transfer) => game.reader.take(dropped(transfer)),
      drawGround: (frame) => drawGround(frame, game),
      draw: (frame) => draw(frame, game),
      panel: () => panel(game),
      code: () => code(game),
      requests: () => requests(game),
      undo: { key: () => game.key, keep: () => game.keep() },
      save: () => game.save(),
    };
  },
};
