import { type Figure, aspect, figure } from "../../art/heroes";
import { PALETTE } from "../../art/palette";
import { Pen } from "../../art/pen";
import { type Sprite, flat, inked, oval, shadow, stroked } from "../../art/sprite";

const { ink, paper, red, wood } = PALETTE;

// Buildings are drawn from the centre of their top left cell, on tiles of 32 units.

export const HOUSES = ["#d9694a", "#c9853f", "#7b8bb3"].map((roof): Sprite => [
  flat("M-12 70h128v14H-12z", PALETTE.shadow),
  inked("M-12 36h120v43H-12z", "#fbeed2"),
  inked("M38 79V62a10 10 0 0 1 20 0v17z", wood),
  inked("M4 54h18v14H4zM74 54h18v14H74z", "#9fd8ee"),
  inked("M-16 45L-6-15h108l10 60z", roof),
  stroked("M-7 0h110M-10 15h116M-12 30h120", "#232a3b30", 2),
  inked("M76-8h13v18H76z", "#b9c1d1"),
]);

export const STALL: Sprite = [
  inked("M-13 0h58v15h-58z", wood),
  flat(oval(-3, 8, 4) + oval(16, 8, 4) + oval(35, 8, 4), PALETTE.gold),
  inked("M-16 2l4-18h56l4 18z", paper),
  flat("M-7 1l2-16h9l-1 16zM11 1v-16h10V1zM29 1l-1-16h9l2 16z", red),
];

export const WELL: Sprite = [
  inked(oval(16, 16, 31), "#b9c1d1"),
  inked(oval(16, 16, 24), "#4fb0dd"),
  stroked(oval(16, 16, 14), "#a9e0f5", 2),
  inked(oval(16, 16, 6), paper),
];

const dog: Sprite = [
  inked("M-12-16l-7-9l4-2l7 8zM-12-10h5V0h-5zM4-10h5V0H4z", paper),
  inked(oval(-2, -12, 13, 7), paper),
  inked(oval(11, -20, 9, 7.5), paper),
  inked(oval(5, -20, 3.4, 7), wood),
  flat(oval(13, -22, 1.6) + oval(20, -19, 2.2) + oval(-6, -14, 4, 3), ink),
];
export const DOG_FIGURE: Figure = { front: dog, side: dog, back: dog };

/** None wears the guards' blue. */
const CLOTHES = [
  ["#e2573d", "#5a3a26"],
  ["#f2a33c", "#2f2a33"],
  ["#3fa66b", "#c9772e"],
  ["#b065c9", "#e8c35a"],
  ["#e879a0", "#5a3a26"],
  ["#8a6240", "#d8d4dc"],
] as const;

export const VILLAGER = { width: 24, height: 32, feet: 28, scale: 0.72 };

/** For each villager's clothes, a bitmap for each facing. Hundreds of bitmaps are far cheaper than as many sprites. */
export const VILLAGER_BITMAPS = CLOTHES.map(([coat, hair]) => {
  const villager = figure(coat, hair, [inked("M-11-26a11 10 0 0 1 22 0q-11-5-22 0z", hair)]);
  return Array.from({ length: 8 }, (_, facing) => {
    const { width, height, feet, scale } = VILLAGER;
    const { sprite, mirrored } = aspect(villager, (facing * Math.PI) / 4);
    const pen = new Pen();
    pen.begin({ left: -width / 2, top: -feet, right: width / 2, bottom: height - feet }, 3);
    pen.stamp([shadow(12), ...sprite], { x: 0, y: 0 }, { scale, mirrored });
    return pen.canvas;
  });
});
