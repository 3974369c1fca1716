import { literal, rounded } from "../../ui/code";
import type { Game } from "./game";
import type { Obstacle } from "./obstacle";

export function code({ measures: { width, height, cell }, tiles, selected, obstacles, patrol }: Game): string {
  const shown = selected ?? obstacles.at(-1);
  const { x, y, degrees } = shown?.pose ?? { x: 100, y: 100, degrees: 0 };
  return `import { Grid, transformOf } from "tileway";

const grid = Grid.forScene(${width}, ${height}${cell ? `, ${literal({ cell })}` : ""});
grid.layout.tileWidth; // => ${tiles.size}

const shape = {
  ${fieldsOf(shown)},
} as const;
const pose = ${literal({ x, y, degrees })};
const space = "creator"; // y points up
const id = grid.addObstacle(shape, { space });
const transform = transformOf(pose);
grid.moveObstacle(id, { ...shape, transform });

grid.place("scout", ${literal(patrol.posts[0])});
const scout = grid.walker("scout", { moves: 8 });
scout.go(${literal(patrol.goal)}); // it replans by itself`;
}

function fieldsOf(obstacle: Obstacle | undefined): string {
  const shape = obstacle?.shape ?? { kind: "rectangle", width: 90, height: 90 };
  if ("width" in shape) return `kind: "${shape.kind}", width: ${shape.width}, height: ${shape.height}`;
  const points = shape.points.map(({ x, y }) => `\n    ${literal({ x: rounded(x), y: rounded(y) })},`);
  return `kind: "${shape.kind}", points: [${points.join("")}\n  ]`;
}

export function requests({ patrol: { walker, goal } }: Game): object[] {
  return [{ op: "route", unit: walker.unit, to: goal, moves: 8 }];
}
