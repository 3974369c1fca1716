import { literal } from "../../ui/code";
import type { Game } from "./game";

export function code({ survey, query: { start, goal, budget }, route, range }: Game): string {
  const options = Object.entries(survey.findings?.options ?? {})
    .filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value))
    .map(([name, value]) =>
      name === "rules" ? "\n  rules, // the text of rules.json" : `\n  ${name}: ${literal(value)},`,
    );
  const load = survey.findings
    ? `import { readMap } from "tileway/formats";

const { grid } = readMap(${literal(survey.name)}, bytes, {
  files, // its tilesets or prefabs${options.join("")}
});`
    : `import { Grid } from "tileway";

const grid = Grid.fromBytes(bytes); // a .tway`;
  const question = range
    ? `const range = grid.range(${literal(start)}, ${budget});\nrange.cells.length; // => ${range.count}`
    : `const route = grid.route(${literal(start)}, ${literal(goal)});\nroute.status; // => ${literal(route?.status)}\nroute.cost; // => ${route?.cost}`;
  return `${load}\ngrid.defaultMoves = ${survey.grid.defaultMoves};\n\n${question}`;
}

export function requests({ query: { start: from, goal: to, budget }, range }: Game): object[] {
  return [range ? { op: "range", from, budget } : { op: "route", from, to }];
}
