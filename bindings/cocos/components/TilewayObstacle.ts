import { Component, Size, _decorator } from "cc";

const { ccclass, disallowMultiple, menu, property } = _decorator;

/**
 * Makes its node block the `TilewayMap` above it: with its footprint; or else with its colliders, even sensors and those
 * of a dynamic body; or else with its rectangle.
 */
@ccclass("TilewayObstacle")
@menu("Tileway/Obstacle")
@disallowMultiple
export class TilewayObstacle extends Component {
  @property({ tooltip: "So many columns and rows of cells round the node's position. 0 by 0 is none" })
  footprint = new Size(0, 0);

  /** Creator shows a component's tick box only if it has such a method. The map looks at `enabled` itself. */
  protected onEnable(): void {
    return;
  }
}
