import { literal } from "../../ui/code";
import { DOG, HEEL } from "./folk";
import { type Game, MARCHING } from "./game";
import { DOORS, OPEN, SHUT, YARD } from "./level";

function goalOf({ selected: [leader = ""], posts }: Game) {
  return posts[leader] ?? YARD;
}

export function code(game: Game): string {
  return `for (const { name } of grid.units())
  grid.join(name, ${literal(MARCHING)});

const squad: number[] = [${game.selected.map((name) => name.split(" ")[1]).join(", ")}];
grid.go(
  squad.map((n) => "guard " + n),
  ${literal(goalOf(game))},
);
grid.go("${DOG}", {
  toUnit: "${HEEL.toUnit}", follow: true,
});
grid.set(${literal(DOORS.west[0])}, "${game.isShut("west") ? SHUT : OPEN}"); // a door

// Each frame, for the whole town:
const events = grid.tick(1 / 60);
const poses = grid.poses("tiled");`;
}

/** The map holds the traffic, with everyone's order. */
export function requests(): object[] {
  return [{ op: "members" }, { op: "tick", seconds: 1 }];
}
