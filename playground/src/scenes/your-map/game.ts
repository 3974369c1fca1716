import { type Cell, Grid } from "tileway";
import { fromBase64, toBase64 } from "../../shell/link";
import { distance, sameCell } from "../../stage/geometry";
import type { Drag, Pointer } from "../../stage/play";
import { Reader } from "./reader";
import { caves } from "./samples";
import type { State } from "./state";
import { Survey } from "./survey";

/** How near a marker must be grabbed, in the screen's pixels. */
const GRIP = 18;

type Query = Pick<State, "tool" | "budget"> & { start: Cell; goal: Cell };

/** The map on screen, and what is asked of it. */
export class Game {
  readonly reader = new Reader((name, grid, findings) => this.show(new Survey(name, grid, findings)));
  survey: Survey;
  query: Query;
  /** Whichever of these the tool asks for. */
  route?: ReturnType<Survey["route"]>;
  range?: ReturnType<Survey["range"]>;

  constructor({ name, map, start, goal, tool, budget }: State) {
    this.survey = new Survey(name, map === undefined ? caves(176, 132) : Grid.fromBytes(fromBase64(map)));
    [start, goal] = start && goal ? [start, goal] : this.survey.suggestEnds();
    if (!this.survey.grid.contains(goal)) throw new Error("the goal is off the map");
    this.query = { start, goal, tool, budget };
    this.ask({});
  }

  ask(change: Partial<Query>): void {
    const { start, goal, tool, budget } = (this.query = { ...this.query, ...change });
    this.route = tool === "range" ? undefined : this.survey.route(start, goal);
    this.range = tool === "range" ? this.survey.range(start, budget) : undefined;
  }

  setMoves(moves: 4 | 8): void {
    this.survey.grid.defaultMoves = moves;
    this.ask({});
  }

  showLargeSample(): void {
    this.reader.forget();
    this.show(new Survey("caves", caves(1024, 1024)));
  }

  tap(cell: Cell): void {
    this.ask(this.query.tool === "goal" ? { goal: cell } : { start: cell });
  }

  grab(at: Pointer): Drag | undefined {
    const { tiles } = this.survey;
    const ends = this.range ? (["start"] as const) : (["goal", "start"] as const);
    const end = ends.find((end) => {
      const cell = this.query[end];
      return sameCell(cell, at.cell) || distance(tiles.centre(cell), at.point) <= GRIP * at.pixel;
    });
    if (!end) return undefined;
    return ({ cell }) => {
      if (cell && !sameCell(cell, this.query[end])) this.ask({ [end]: cell });
    };
  }

  get key(): string {
    return JSON.stringify([this.survey.hash, this.survey.grid.defaultMoves, this.query]);
  }

  /** A map is replaced and never edited, so it needs no snapshot. */
  keep(): () => void {
    const { survey, query } = this;
    const [moves, restoreReader] = [survey.grid.defaultMoves, this.reader.keep()];
    return () => {
      restoreReader();
      this.survey = survey;
      survey.grid.defaultMoves = moves;
      this.ask(query);
    };
  }

  save(): State {
    return { name: this.survey.name, map: toBase64(this.survey.grid.toBytes()), ...this.query };
  }

  /** The same map under another rule keeps its start, its goal and its moves. */
  private show(survey: Survey): void {
    const { start, goal } = this.query;
    const isSame = survey.name === this.survey.name && sameCell(survey.tiles.last, this.survey.tiles.last);
    const keepsEnds = isSame && survey.grid.contains(start) && survey.grid.contains(goal);
    const ends = keepsEnds ? ([start, goal] as const) : survey.suggestEnds();
    if (isSame && ![survey, this.survey].some(({ grid }) => grid.defaultMoves === 6)) {
      survey.grid.defaultMoves = this.survey.grid.defaultMoves;
    }
    this.survey = survey;
    this.ask({ start: ends[0], goal: ends[1] });
  }
}
