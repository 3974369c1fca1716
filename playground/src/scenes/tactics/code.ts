import { literal } from "../../ui/code";
import type { Game } from "./game";
import { LEAP, RULES, WEAPONS } from "./level";
import { EYES } from "./scouting";

export function code({ grid, hero, selected, aim, scouting }: Game): string {
  const goal = aim ?? hero.position.to;
  const route = grid.route(selected, goal, { ...RULES, budget: hero.stamina });
  return `const name = "${selected}";
const goal = ${literal(goal)} as const;
const rules = ${literal(RULES)};
const budget = ${hero.stamina};

const range = grid.range(name, budget, rules);
const route =
  grid.route(name, goal, { ...rules, budget });
route.directions.length; // => ${route.directions.length}
route.affordable; // => ${route.affordable}

const eyes = ${literal(EYES)};
grid.updateFog("heroes", eyes);
const leap = ${literal(LEAP)};
const foes = ${literal(scouting.goblins.map(({ name }) => name))}.map(
  (from) => ({ from, ...leap, ...rules }),
);
grid.danger(foes).length; // => ${scouting.danger.length}
const weapon = ${literal(WEAPONS[selected])};
grid.area(name, weapon).units; // => ${literal(grid.area(selected, WEAPONS[selected]).units)}

const hero = grid.walker(name, rules);
hero.stamina = budget;
hero.go(goal); // or hero.step("up")
const events = hero.tick(1 / 60); // each frame
const { x, y } = hero.centre("tiled");`;
}

export function requests({ hero: { unit, stamina: budget }, aim, scouting, selected }: Game): object[] {
  const { within, inSight } = WEAPONS[selected];
  const enemies = scouting.goblins.map(({ name }) => ({ unit: name, ...LEAP, ...RULES }));
  return [
    { op: "range", unit, budget, ...RULES },
    ...(aim ? [{ op: "route", unit, to: aim, budget, ...RULES }] : []),
    { op: "fog", name: "heroes" },
    { op: "danger", enemies },
    { op: "area", unit, within, in_sight: inSight },
  ];
}
