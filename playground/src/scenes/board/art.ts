import { PALETTE } from "../../art/palette";
import { type Sprite, flat, inked, oval, shadow, stroked } from "../../art/sprite";

const { blue, ink, orange, paper, wood } = PALETTE;

function pawn(colour: string, head: string): Sprite {
  return [
    shadow(15),
    inked("M-12-2q0-6 5-8q3-7 3-14h8q0 7 3 14q5 2 5 8q-12 6-24 0z", colour),
    inked(oval(0, -23, 8, 3), colour),
    inked(head, colour),
    stroked("M-4-33l2-2", paper, 2),
  ];
}

/** Their heads differ as well as their colours. */
export const PAWNS = [pawn(blue, oval(0, -32, 8)), pawn(orange, "M0-43l10 10l-10 10l-10-10z")] as const;

export const HOUSES = ["#e8695a", "#5b8fd9", "#f0b445", "#8f74cf"].map((roof): Sprite => [
  shadow(24),
  inked("M8-32v-10h6v10z", "#b9c1d1"),
  inked("M-17 0v-22h34V0z", paper),
  inked("M-22-20l8-16h28l8 16z", roof),
  inked("M-11 0v-13h9V0z", wood),
  inked("M4-14h8v8H4z", "#a9e0f5"),
]);

/** A house, a coin, a star and a question mark, faint enough to leave the squares to the heat map. */
export const EMBLEMS = [
  "M-9 9V-2L0-10L9-2V9H3V2H-3V9z",
  `${oval(0, 0, 10)}M-3-3h6v6h-6z`,
  "M0-10l3 6.5l7 .8l-5.2 4.8l1.4 7L0 5.6l-6.2 3.5l1.4-7L-10-2.7l7-.8z",
  "M-6-4a6 6 0 1 1 8 5q-2 1-2 4M0 10v.1",
].map((path): Sprite => [stroked(path, "#d3c7ab", 2.2)]);

/** Which of the nine places on a face, row by row, have a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export const DIE_FACES = PIPS.map((places): Sprite => {
  const pips = Array.from(places, Number).map((at) => oval(((at % 3) - 1) * 10, (Math.floor(at / 3) - 1) * 10, 3.6));
  const body = "M-12-20h24q8 0 8 8v24q0 8-8 8h-24q-8 0-8-8v-24q0-8 8-8z";
  return [inked(body, paper), flat(pips.join(""), ink)];
});

/** From pale to dark, as `share` goes from 0 to 1. */
export function heat(share: number): string {
  return `hsl(${52 - 70 * share} ${100 - 28 * share}% ${80 - 42 * share}%)`;
}
