import { PALETTE } from "../../art/palette";
import { Pen } from "../../art/pen";
import { type Sprite, flat, inked, oval, shadow, stroked } from "../../art/sprite";

const { blue, ink, paper, red, steel } = PALETTE;

export const CASTLE_ART: Sprite = [
  shadow(30),
  inked("M-14 0v-34h6v4h5v-4h6v4h5v-4h6V0z", steel),
  inked("M-26 0v-30h14V0zM12 0v-30h14V0z", paper),
  inked("M-29-30l10-17l10 17zM9-30l10-17l10 17z", blue),
  inked("M-6 0v-10a6 6 0 0 1 12 0V0z", "#5a4636"),
  flat("M-21-22h4v7h-4zM17-22h4v7h-4z", ink),
];

export const GATE_ART: Sprite = [
  shadow(24),
  inked("M-22 0q-2-36 22-36T22 0z", "#7f89a0"),
  inked("M-13 0q-1-25 13-25T13 0z", "#2d1b4d"),
  stroked("M0-11a3 3 0 1 1 3 3a6 6 0 1 1 3-8", "#b78cff", 2),
];

export const CHEVRON: Sprite = [stroked("M-2-4L3 0L-2 4", "#3f6b2a73", 1.8)];
export const CROSS: Sprite = [inked(oval(0, 0, 13), red), stroked("M-5-5L5 5M5-5L-5 5", paper, 3)];

const CREEP_COLOURS = ["#9163e0", "#c45fd8", "#6a55d6"];

function creep(colour: string): Sprite {
  return [
    inked("M-10 6Q-11-9 0-9T10 6q-10 4-20 0z", colour),
    flat(oval(-2, -1, 3, 3.4) + oval(5, -1, 3, 3.4), paper),
    flat(oval(-1, -1, 1.5) + oval(6, -1, 1.5), ink),
  ];
}

/** Drawn once each, since a thousand bitmaps are far cheaper than a thousand sprites. */
export const CREEP_BITMAPS = CREEP_COLOURS.map((colour) => {
  const pen = new Pen();
  pen.begin({ left: -12, top: -12, right: 12, bottom: 12 }, 3);
  pen.stamp(creep(colour), { x: 0, y: 0 });
  return pen.canvas;
});
