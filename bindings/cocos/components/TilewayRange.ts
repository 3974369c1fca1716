import { Color, Component, _decorator } from "cc";
import type { Cell } from "tileway";
import { TilewayAgent } from "./TilewayAgent";
import { TilewayMap } from "./TilewayMap";
import { Painting, rgbaOf } from "./painting";

const { ccclass, disallowMultiple, menu, property } = _decorator;

/**
 * Shows the cells that an agent at rest can walk to, and those that it could then strike. It is drawn where its node is
 * among the others, so put that before the agents.
 */
@ccclass("TilewayRange")
@menu("Tileway/Range")
@disallowMultiple
export class TilewayRange extends Component {
  @property({ type: TilewayAgent, tooltip: "Whose range it is. With none, nothing is shown" })
  agent: TilewayAgent | null = null;

  @property({ min: 0, tooltip: "What the walk may cost. With 0, the agent's stamina" })
  budget = 0;

  @property({ min: 0, step: 1, tooltip: "The reach of its weapon, in steps. With 0 it has none" })
  reach = 0;

  @property({ tooltip: "Over the cells that it can walk to" })
  walkColour = new Color(60, 170, 240, 110);

  @property({ tooltip: "Over the cells that it could only strike" })
  strikeColour = new Color(230, 50, 50, 110);

  private painting: Painting | null = null;

  protected lateUpdate(seconds: number): void {
    const map = TilewayMap.find(this.node);
    if (!map?.enabledInHierarchy) return;
    const painting = (this.painting ??= new Painting(this.node));
    if (!painting.advance(map, seconds)) return;
    const { agent, reach } = this;
    const { grid } = map;
    const { width, height, origin } = grid;
    const values = new Uint8Array(width * height);
    const mark = (cells: Cell[], value: number): void => {
      for (const [x, y, floor] of cells) if (!floor) values[(y - origin[1]) * width + x - origin[0]] = value;
    };
    if (
      agent?.isValid &&
      agent.enabledInHierarchy &&
      !agent.walking &&
      TilewayMap.find(agent.node, agent.map) === map
    ) {
      const { name, rules } = agent.actor;
      const range = grid.range(name, this.budget || agent.stamina, rules);
      if (reach > 0) mark(range.threats({ within: reach }), 2);
      mark(
        range.cells.map(({ cell }) => cell),
        1,
      );
    }
    painting.fill(grid, values, [undefined, rgbaOf(this.walkColour), rgbaOf(this.strikeColour)]);
  }

  protected onDisable(): void {
    this.painting?.destroy();
    this.painting = null;
  }
}
