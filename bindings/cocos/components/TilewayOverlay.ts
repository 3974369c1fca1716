import { Color, Component, Graphics, Node, _decorator } from "cc";
import type { Point } from "tileway";
import { drawGround, drawLines, drawWalkers } from "tileway/cocos";
import type { Pen } from "tileway/cocos";
import { TilewayMap } from "./TilewayMap";

const { ccclass, disallowMultiple, menu, requireComponent } = _decorator;

/** Draws the grid of the `TilewayMap` on its node, and the agents' routes, for debugging. */
@ccclass("TilewayOverlay")
@menu("Tileway/Overlay")
@requireComponent(TilewayMap)
@disallowMultiple
export class TilewayOverlay extends Component {
  private sheets: { lines: Sheet; ground: Sheet; routes: Sheet } | null = null;

  protected lateUpdate(): void {
    const map = this.getComponent(TilewayMap);
    if (!map?.enabled) return;
    const { stage } = map;
    const { grid } = stage;
    this.sheets ??= { lines: new Sheet(map), ground: new Sheet(map), routes: new Sheet(map) };
    const form = JSON.stringify([grid.width, grid.height, grid.layout]);
    const contents = JSON.stringify([grid.terrains(), grid.fences(), grid.links()]) + grid.cells().join();
    this.sheets.lines.draw((pen) => drawLines(pen, grid), form);
    this.sheets.ground.draw((pen) => drawGround(pen, grid), form + contents);
    this.sheets.routes.draw((pen) => drawWalkers(pen, stage));
  }

  protected onDisable(): void {
    const { sheets } = this;
    if (sheets) for (const { node } of [sheets.lines, sheets.ground, sheets.routes]) node.destroy();
    this.sheets = null;
  }
}

/** A node to draw on, in the grid's pixels. */
class Sheet {
  readonly node = new Node("Tileway overlay");
  private readonly map: TilewayMap;
  private readonly graphics: Graphics;
  private shown: string | undefined;

  constructor(map: TilewayMap) {
    this.map = map;
    this.node.layer = map.node.layer;
    this.node.parent = map.node;
    this.graphics = this.node.addComponent(Graphics);
  }

  /** A picture that has a `subject` is drawn again only when that changes. */
  draw(picture: (pen: Pen) => void, subject?: string): void {
    const { graphics } = this;
    const { width, height, anchorX, anchorY } = this.map.frame;
    this.node.setPosition(-anchorX * width, -anchorY * height);
    if (subject !== undefined && subject === this.shown) return;
    this.shown = subject;
    const trace = (points: readonly Point[]): void => {
      points.forEach(({ x, y }, index) => (index === 0 ? graphics.moveTo(x, y) : graphics.lineTo(x, y)));
    };
    graphics.clear();
    picture({
      line(points, [red, green, blue, opacity], lineWidth) {
        graphics.strokeColor = new Color(red, green, blue, opacity);
        graphics.lineWidth = lineWidth;
        trace(points);
        graphics.stroke();
      },
      polygon(points, [red, green, blue, opacity]) {
        graphics.fillColor = new Color(red, green, blue, opacity);
        trace(points);
        graphics.close();
        graphics.fill();
      },
    });
  }
}
