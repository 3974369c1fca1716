import type { Point } from "tileway";
import { shifted } from "../stage/geometry";
import { PALETTE } from "./palette";
import type { Pen } from "./pen";
import { type Sprite, flat, inked, oval, shadow, stroked } from "./sprite";

const { blue, gold, ink, orange, paper, red, steel, violet, wood } = PALETTE;

/** A hero from three sides. From the side it looks to the right. */
export type Figure = Record<"front" | "side" | "back", Sprite>;

export function figure(coat: string, hair: string, gear: Sprite, skin = "#ffdcb5"): Figure {
  const body = [
    inked(oval(-5, -2, 4, 2.6) + oval(5, -2, 4, 2.6), "#5a4636"),
    inked("M-10-5Q-11-20 0-20T10-5Q0-1-10-5z", coat),
  ];
  const head = oval(0, -25, 11, 10);
  const face = (x: number) => [
    inked(head, skin),
    flat(oval(x - 4, -23, 1.5, 2.2) + oval(x + 4, -23, 1.5, 2.2), ink),
    flat(oval(x - 6.5, -19.5, 2, 1.2) + oval(x + 5.5, -19.5, 2, 1.2), "#ff9d8a99"),
  ];
  return {
    front: [...body, ...face(0), ...gear],
    side: [...body, ...face(3), ...gear],
    back: [...body, inked(head, hair), ...gear],
  };
}

export const FIGURES = {
  knight: figure(blue, "#9aa7bb", [
    inked("M1-37q0-9-13-7q2 8 13 7z", red),
    inked("M-12-27a12 11.5 0 0 1 24 0z", steel),
    stroked("M-6-32q2-3 6-3", paper, 1.6),
    inked("M13-11v-17l2.5-4l2.5 4v17z", paper),
    inked("M10.5-12h10v3h-3.5v4h-3v-4h-3.5z", gold),
    inked("M-18-17h12v6q0 7-6 9q-6-2-6-9z", gold),
  ]),
  archer: figure(orange, "#7a4a2b", [
    inked("M-3-36q-3-9-12-8q2 8 12 8z", paper),
    inked("M-13-26q1-13 12-12q9 1 16 12q-14-4-28 0z", "#c75b1e"),
    stroked("M13-27V-2", ink, 1),
    inked("M13-28q15 13 0 27q8-14 0-27z", wood),
  ]),
  mage: figure(violet, "#e9e4f5", [
    inked("M14-27h3V-1h-3z", wood),
    inked(oval(15.5, -30, 4), "#7fe3f0"),
    inked(oval(-1, -30, 14, 3.6), "#6d43bd"),
    inked("M-9-31q2-12 14-16q-2 8 3 16q-8 2-17 0z", violet),
    flat(oval(0, -36, 1.8), gold),
  ]),
};

const SHADOW = [shadow(13)];

interface Pose {
  /** Where it looks, in radians on the screen. */
  angle: number;
  /** How much of a step is done. */
  stride: number;
  scale?: number;
}

/** Draws a hero in the middle of a tile. */
export function drawHero(pen: Pen, hero: Figure, centre: Point, { angle, stride, scale = 1 }: Pose): void {
  const { sprite, mirrored } = aspect(hero, angle);
  const feet = shifted(centre, 0, 10 * scale);
  const hop = Math.sin(stride * Math.PI) * 5 * scale;
  pen.stamp(SHADOW, feet, { scale });
  pen.stamp(sprite, shifted(feet, 0, -hop), { scale, mirrored });
}

/** The side that shows of a figure that looks this way. */
export function aspect({ front, side, back }: Figure, angle: number): { sprite: Sprite; mirrored: boolean } {
  const [right, down] = [Math.cos(angle), Math.sin(angle)];
  return { sprite: down < -0.3 ? back : Math.abs(right) > 0.3 ? side : front, mirrored: right < -0.3 };
}
