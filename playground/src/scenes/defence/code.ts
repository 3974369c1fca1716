import { literal } from "../../ui/code";
import type { Game } from "./game";
import { CASTLE, GATES, RULES } from "./state";

export function code(game: Game): string {
  const { field, site } = game;
  return `const castle = ${literal(CASTLE)} as const;
const rules = ${literal(RULES)} as const;
const field = grid.field(castle, rules);

// Each creep, at each cell. No search:
field.at(${literal(GATES[0])}).next; // => ${literal(field.at(GATES[0]).next)}

const wall = ${literal(site)} as const;
const sealed = grid.wouldCutOff(
  [wall], ${literal(GATES)},
  castle, rules,
);
sealed; // => ${literal(game.sealed(site))}
// The field repairs itself.
if (sealed.length === 0) grid.set(wall, "#");`;
}

export function requests({ site }: Game): object[] {
  return [
    { op: "field", to: CASTLE, ...RULES },
    { op: "cut_off", walls: [site], starts: GATES, to: CASTLE, ...RULES },
  ];
}
