import { Color, Component, _decorator } from "cc";
import type { Viewer } from "tileway";
import { TilewayMap } from "./TilewayMap";
import { Painting, rgbaOf } from "./painting";

const { ccclass, disallowMultiple, menu, property } = _decorator;

/**
 * Fog of war over a `TilewayMap`, which the agents that have a `sight` lift. It is drawn where its node is among the
 * others, so put that after those that it hides.
 */
@ccclass("TilewayFog")
@menu("Tileway/Fog")
@disallowMultiple
export class TilewayFog extends Component {
  @property({ tooltip: "Only the agents of this team lift it. Default: all" })
  team = "";

  @property({ tooltip: "Over what was never seen" })
  unseen = new Color(0, 0, 0, 255);

  @property({ tooltip: "Over what was seen before" })
  remembered = new Color(0, 0, 0, 140);

  private painting: Painting | null = null;

  /** Its name in the grid, as for `grid.seen`. */
  get fogName(): string {
    return this.team || "all";
  }

  protected lateUpdate(seconds: number): void {
    const map = TilewayMap.find(this.node);
    if (!map?.enabledInHierarchy) return;
    const painting = (this.painting ??= new Painting(this.node));
    if (!painting.advance(map, seconds)) return;
    const eyes: Viewer[] = [];
    map.riders.forEach(({ team, sight }, from) => {
      if (sight > 0 && (this.team === "" || team === this.team)) eyes.push({ from, radius: sight });
    });
    const { grid } = map;
    grid.updateFog(this.fogName, eyes);
    painting.fill(grid, grid.fog(this.fogName), [rgbaOf(this.unseen), rgbaOf(this.remembered)]);
  }

  protected onDisable(): void {
    this.painting?.destroy();
    this.painting = null;
  }
}
