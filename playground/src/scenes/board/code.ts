import type { Token } from "tileway";
import { literal } from "../../ui/code";
import type { Game } from "./game";
import type { Move } from "./move";

const BY_CHANCE = `const walk = grid.dice(token, steps);
const next = walk.token; // for the next roll`;

const BY_ASKING = `const move = grid.diceMove(token, steps);
let walk = move.resume();
while (walk.status === "fork") {
  walk = move.choose(walk.choices[0]); // ask!
}`;

export function code({ token, notation, odds, forks }: Game): string {
  return `import { type Token, roll } from "tileway";

const token: Token = {
  at: ${literal(token.at)},
  cameFrom: ${literal(token.cameFrom)},
};
const odds = grid.odds(token, "${notation}");
odds.landings.length; // => ${odds.length}

const steps = roll("${notation}");
${forks === "ask" ? BY_ASKING : BY_CHANCE}`;
}

export function requests({ token, notation, latest }: Game): object[] {
  const odds = { op: "odds", ...start(token), dice: notation };
  return latest ? [replay(latest), odds] : [odds];
}

/** No seed stands for the ways that a player chose, so that walk is given cell by cell. */
function replay({ token, steps, roll, walk }: Move): object {
  if (roll.ways) return { op: "check_path", from: token.at, steps: walk.cells.slice(1) };
  return { op: "dice", ...start(token), steps, seed: roll.seed };
}

function start({ at, cameFrom }: Token): object {
  return { from: at, came_from: cameFrom };
}
