import { literal } from "../../ui/code";
import type { Game } from "./game";

export function code({ query: { start, goal, estimate }, rules }: Game): string {
  return `const start = ${literal(start)} as const;
const goal = ${literal(goal)} as const;
const rules = {
  ${literal(rules).slice(2, -2)},
} as const;

const watch = grid.watch(start, goal, {
  ...rules, estimate: "${estimate}",
});
while (watch.step()) watch.nodes(); // g, h, f

// In a game, the engine picks the search:
const route = grid.route(start, goal, rules);`;
}

export function requests({ query: { start, goal, estimate }, rules }: Game): object[] {
  const route = { op: "route", from: start, to: goal, ...rules };
  return [{ ...route, explain: true, estimate }, route];
}
