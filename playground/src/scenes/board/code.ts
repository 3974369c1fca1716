import type { Token } from "tileway";
import { literal } from "../../ui/code";
import type { Game } from "./game";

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

export function requests({ token, notation, rolled }: Game): object[] {
  const start = ({ at, cameFrom }: Token) => ({ from: at, came_from: cameFrom });
  const odds = { op: "odds", ...start(token), dice: notation };
  return rolled ? [{ op: "dice", ...start(rolled.token), steps: rolled.steps, seed: rolled.seed }, odds] : [odds];
}
