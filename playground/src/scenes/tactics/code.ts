import { literal } from "../../ui/code";
import type { Game } from "./game";

export function code({ grid, hero, selected, aim }: Game): string {
  const goal = aim ?? hero.position.to;
  const route = grid.route(selected, goal, { budget: hero.stamina });
  return `const name = "${selected}";
const goal = ${literal(goal)} as const;
const hero = grid.walker(name, { stamina: ${hero.stamina} });
const budget = hero.stamina;

const range = grid.range(name, budget);
const route = grid.route(name, goal, { budget });
route.directions.length; // => ${route.directions.length}
route.affordable; // => ${route.affordable}

hero.go(goal); // or hero.step("up")
const events = hero.tick(1 / 60); // each frame
const { x, y } = hero.centre("tiled");`;
}

export function requests({ hero: { unit, stamina: budget }, aim }: Game): object[] {
  return [{ op: "range", unit, budget }, ...(aim ? [{ op: "route", unit, to: aim, budget }] : [])];
}
