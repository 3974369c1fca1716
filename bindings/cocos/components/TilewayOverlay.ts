import { Component, _decorator } from "cc";
import { drawLines, drawPieces, drawRoute, groundColours } from "tileway/cocos";
import { TilewayMap } from "./TilewayMap";
import { Painting, formOf } from "./painting";

const { ccclass, disallowMultiple, menu, requireComponent } = _decorator;

/** The agents take turns, so that a crowd's routes cost no more than those of so many. */
const ROUTES_A_FRAME = 4;

/** Draws the grid of the `TilewayMap` on its node, and the agents' routes, for debugging. */
@ccclass("TilewayOverlay")
@menu("Tileway/Overlay")
@requireComponent(TilewayMap)
@disallowMultiple
export class TilewayOverlay extends Component {
  private painting: Painting | null = null;
  private turn = 0;
  /** It never falls, so that the routes of agents that have gone are wiped. */
  private turns = 1;

  protected lateUpdate(seconds: number): void {
    const map = this.getComponent(TilewayMap);
    if (!map?.enabled) return;
    const painting = (this.painting ??= new Painting(this.node));
    const { grid, actors } = map.stage;
    if (painting.advance(map, seconds)) {
      const form = formOf(grid);
      painting.draw("lines", (pen) => drawLines(pen, grid), form);
      painting.fill(grid, grid.cells(), groundColours(grid));
      painting.draw("pieces", (pen) => drawPieces(pen, grid), form + JSON.stringify([grid.fences(), grid.links()]));
    }
    this.turns = Math.max(this.turns, Math.ceil(actors.size / ROUTES_A_FRAME));
    const turn = (this.turn = (this.turn + 1) % this.turns);
    const some = Array.from(actors.values()).slice(turn * ROUTES_A_FRAME, (turn + 1) * ROUTES_A_FRAME);
    painting.draw(`routes ${turn}`, (pen) => some.forEach((actor) => drawRoute(pen, actor)));
  }

  protected onDisable(): void {
    this.painting?.destroy();
    this.painting = null;
  }
}
