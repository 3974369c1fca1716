// Drawing over a map, in its grid's pixels.

import { Color, Graphics, Node } from "cc";
import type { Grid, Point } from "tileway";
import { drawCells } from "tileway/cocos";
import type { Palette, Pen, Rgba } from "tileway/cocos";
import type { TilewayMap } from "./TilewayMap";

/** In seconds. Looking at the whole grid in every frame would cost more than the traffic does. */
const INTERVAL = 0.1;

/** A change of one cell draws so many rows again. */
const BAND = 8;

export function rgbaOf({ r, g, b, a }: Readonly<Color>): Rgba {
  return [r, g, b, a];
}

/** Sheets under one node, each of which is drawn again only when what it shows has changed. */
export class Painting {
  private readonly node = new Node("Tileway painting");
  private readonly sheets = new Map<string, { graphics: Graphics; subject?: string }>();
  private age = Infinity;
  private values: Uint8Array = new Uint8Array(0);
  private form = "";

  constructor(parent: Node) {
    this.node.layer = parent.layer;
    this.node.parent = parent;
  }

  /** Lays it over the map. Answers with whether it is time to look at the grid again. */
  advance(map: TilewayMap, seconds: number): boolean {
    const { node } = this;
    const { stage } = map;
    if (stage.collapsed) return false;
    const { x, y } = stage.worldAt({ x: 0, y: 0 });
    node.setWorldRotation(map.node.worldRotation);
    node.setWorldScale(map.node.worldScale);
    node.setWorldPosition(x, y, node.worldPosition.z);
    if ((this.age += seconds) < INTERVAL) return false;
    this.age = 0;
    return true;
  }

  /** Colours floor 0 by a byte a cell. */
  fill(grid: Grid, all: Uint8Array, colours: Palette): void {
    const { width, height } = grid;
    const [values, before] = [all.subarray(0, width * height), this.values];
    const form = formOf(grid) + JSON.stringify(colours);
    for (let start = 0; start < values.length; start += BAND * width) {
      const band = values.subarray(start, start + BAND * width);
      let same = 0;
      while (same < band.length && band[same] === before[start + same]) same++;
      if (form === this.form && same === band.length) continue;
      this.draw(`rows ${start / width}`, (pen) => drawCells(pen, grid, band, colours, start / width));
    }
    this.sheets.forEach(({ graphics }, name) => {
      if (form !== this.form && Number(name.split("rows ")[1]) >= height) graphics.clear();
    });
    this.values = values;
    this.form = form;
  }

  /** Draws the sheet of this name again, unless it shows this `subject` already. */
  draw(name: string, picture: (pen: Pen) => void, subject?: string): void {
    const sheet = this.sheets.get(name) ?? { graphics: this.addGraphics() };
    if (subject !== undefined && subject === sheet.subject) return;
    const { graphics } = sheet;
    this.sheets.set(name, { graphics, subject });
    const trace = (points: readonly Point[]): void => {
      points.forEach(({ x, y }, index) => (index === 0 ? graphics.moveTo(x, y) : graphics.lineTo(x, y)));
    };
    graphics.clear();
    picture({
      line(points, colour, lineWidth) {
        graphics.strokeColor = new Color(...colour);
        graphics.lineWidth = lineWidth;
        trace(points);
        graphics.stroke();
      },
      polygon(points, colour) {
        graphics.fillColor = new Color(...colour);
        trace(points);
        graphics.close();
        graphics.fill();
      },
    });
  }

  destroy(): void {
    if (this.node.isValid) this.node.destroy();
  }

  private addGraphics(): Graphics {
    const node = new Node("Sheet");
    node.layer = this.node.layer;
    node.parent = this.node;
    return node.addComponent(Graphics);
  }
}

/** All that decides where a grid's cells lie. */
export function formOf({ width, height, origin, layout }: Grid): string {
  return JSON.stringify([width, height, origin, layout]);
}
