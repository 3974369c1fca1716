// What is drawn over a map to explain it.

import type { Point } from "tileway";
import { PALETTE } from "./palette";
import type { Pen } from "./pen";
import { type Sprite, flat, inked, oval, part, shadow, stroked } from "./sprite";

const { gold, green, ink, paper, red } = PALETTE;
const ARROW = "M-11-4.5H0V-11L13 0L0 11V4.5H-11z";

/** Both point to the right. One is solid and one hollow, for those who cannot tell green from red. */
export const SOLID_ARROW: Sprite = [stroked(ARROW, paper, 5), part(ARROW, { fill: green, stroke: green, width: 1 })];
export const HOLLOW_ARROW: Sprite = [part(ARROW, { fill: paper, stroke: red, width: 3 })];

export const BUTTON_RADIUS = 11;
const CHEVRON = "M-2-5L3 0L-2 5";
export const ARROW_BUTTON: Sprite = [inked(oval(0, 0, BUTTON_RADIUS), gold), stroked(CHEVRON, ink, 2.6)];
export const UNLIT_BUTTON: Sprite = [flat(oval(0, 0, BUTTON_RADIUS), "#69738a"), stroked(CHEVRON, "#a3adc2", 2)];

export function flag(colour: string): Sprite {
  return [
    shadow(9),
    inked("M-1.5 0v-34h3V0z", paper),
    inked("M1.5-33q6-3 10 0t10 0l-4 7l4 7q-6 3-10 0t-10 0z", colour),
    inked(oval(0, -35, 2.6), gold),
  ];
}

export const GOAL_FLAG = flag(gold);
export const START_DISC: Sprite = [inked(oval(0, 0, 17), PALETTE.blue), flat(oval(0, 0, 7), paper)];
export const GOAL_DISC: Sprite = [
  inked(oval(0, 0, 19), gold),
  flat("M0-13l3.8 8.2l8.8 1l-6.5 6.1l1.7 8.8L0 6.7l-7.8 4.4l1.7-8.8l-6.5-6.1l8.8-1z", ink),
];

/** A route as a ribbon, which shows on any ground. */
export function drawRibbon(pen: Pen, points: readonly Point[], width: number): void {
  pen.line(points, { stroke: ink, width: width * 1.7 });
  pen.line(points, { stroke: gold, width });
}
