declare module "l1-path-finder" {
  export default function createPlanner(walls: import("ndarray").NdArray): {
    /** Answers with the length, and adds the x and y of each bend to `path`. */
    search(fromX: number, fromY: number, toX: number, toY: number, path: number[]): number;
  };
}
