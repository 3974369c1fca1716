import { Component, _decorator } from "cc";

const { ccclass, disallowMultiple, menu } = _decorator;

/**
 * Makes its node block the `TilewayMap` above it: with its colliders, even sensors and those of a dynamic body, or with
 * its rectangle if it has none.
 */
@ccclass("TilewayObstacle")
@menu("Tileway/Obstacle")
@disallowMultiple
export class TilewayObstacle extends Component {
  /** Creator shows a component's tick box only if it has such a method. The map looks at `enabled` itself. */
  protected onEnable(): void {
    return;
  }
}
