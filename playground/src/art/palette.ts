/** The colours that scenes share. No meaning rests on a hue alone: a shape or a brightness always goes with it. */
export const PALETTE = {
  ink: "#232a3b",
  paper: "#fffaf0",
  shadow: "#1a223333",
  gold: "#ffc857",
  blue: "#3f86f0",
  orange: "#f28a3c",
  violet: "#9163e0",
  green: "#0c9463",
  red: "#e23d3d",
  steel: "#cfd8e6",
  wood: "#a9713f",
};
