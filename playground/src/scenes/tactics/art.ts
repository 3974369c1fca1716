import { figure } from "../../art/heroes";
import { PALETTE } from "../../art/palette";
import { type Sprite, inked, oval, stroked } from "../../art/sprite";

const { ink, paper, red, steel, wood } = PALETTE;
const SKIN = "#7fbf4d";

export const UNSEEN = "#232a3ba8";
export const DANGER = { fill: "#ff4a4a80", stroke: red, width: 1.5, dash: [4, 4] };

export const GOBLIN = figure(
  "#8c3b3b",
  SKIN,
  [
    inked("M-10-29l-10-4l4 10l6 2zM10-29l10-4l-4 10l-6 2z", SKIN),
    stroked("M-7-29l5 2M7-29l-5 2", ink, 1.6),
    inked("M-14-4l-6-16q3-5 7-1l2 16z", wood),
  ],
  SKIN,
);

const RING = `${oval(0, 0, 23)}M-30 0h11M19 0h11M0-30v8M0 19v11`;
export const SIGHTS: Sprite = [stroked(RING, ink, 5), stroked(RING, paper, 2.5)];
export const BOLT: Sprite = [
  stroked("M-16 0H8", ink, 3),
  inked("M6-5l11 5l-11 5z", steel),
  inked("M-19-4l8 4l-8 4z", red),
];
