import type { Cell, DiceMove, DiceWalk, Direction, Fork, Landing, Token } from "tileway";
import { Grid, roll } from "tileway";
import type { Say } from "../../shell/scene";
import { sameCell } from "../../stage/geometry";
import { Tiles } from "../../stage/tiles";
import { type State, TRACK } from "./state";
import { words } from "./words";

const CELLS_A_SECOND = 5;

/** A roll that is being walked. */
interface Move {
  /** As far as the engine has got: to the landing, or to a fork. */
  walk: DiceWalk | Fork;
  /** How many of its steps have been shown, with a fraction. */
  shown: number;
  /** Only where the player chooses. */
  readonly asking?: DiceMove;
}

/** Two tokens that take turns to roll. */
export class Game {
  readonly grid = Grid.fromText(TRACK);
  readonly tiles: Tiles;
  readonly tokens: [Token, Token];
  turn: 0 | 1;
  dice: State["dice"];
  forks: State["forks"];
  move?: Move;
  /** The latest roll. */
  rolled?: { token: Token; faces: number[]; steps: number; seed: number };

  constructor(
    state: State,
    private readonly say: Say,
  ) {
    this.grid.layout = { orientation: "orthogonal", tileWidth: 64, tileHeight: 64 };
    this.tiles = new Tiles(this.grid);
    ({ tokens: this.tokens, turn: this.turn, dice: this.dice, forks: this.forks } = state);
    if (this.tokens.some((token) => this.grid.odds(token, 1).status !== "ok")) throw new Error("off the track");
  }

  get token(): Token {
    return this.tokens[this.turn];
  }

  get notation(): string {
    return `${this.dice}d6`;
  }

  get odds(): Landing[] {
    return this.grid.odds(this.token, this.notation).landings;
  }

  /** The fork at which the token is waiting, if it is. */
  get fork(): Fork | undefined {
    const { walk, shown } = this.move ?? {};
    return walk?.status === "fork" && shown === walk.cells.length - 1 ? walk : undefined;
  }

  /** The ways on from that fork, and the cells that they lead to. */
  get choices(): { way: Direction; cell: Cell }[] {
    const at = this.fork?.cells.at(-1);
    return (at && this.fork?.choices.map((way) => ({ way, cell: this.grid.neighbour(at, way) ?? at }))) ?? [];
  }

  go(): void {
    if (this.move) return;
    const { grid, token } = this;
    const faces = Array.from({ length: this.dice }, () => roll("d6"));
    const steps = faces.reduce((sum, face) => sum + face);
    const seed = Math.floor(Math.random() * 1e6);
    const asking = this.forks === "ask" ? grid.diceMove(token, steps) : undefined;
    this.move = { walk: asking?.resume() ?? grid.dice(token, steps, seed), shown: 0, asking };
    this.rolled = { token, faces, steps, seed };
  }

  choose(way: Direction): void {
    if (this.fork && this.move?.asking) this.move.walk = this.move.asking.choose(way);
  }

  tap(cell: Cell | undefined): void {
    const chosen = this.choices.find((choice) => sameCell(choice.cell, cell));
    if (chosen) this.choose(chosen.way);
    else if (this.fork) this.say(words.whichWay(this.fork.stepsLeft));
    else this.go();
  }

  tick(seconds: number): boolean {
    const { move } = this;
    if (!move || this.fork) return false;
    const steps = move.walk.cells.length - 1;
    move.shown = Math.min(move.shown + seconds * CELLS_A_SECOND, steps);
    if (move.shown === steps && move.walk.status !== "fork") this.land(move.walk);
    return true;
  }

  save(): State {
    const { tokens, turn, dice, forks } = this;
    return { tokens, turn, dice, forks };
  }

  private land({ token }: DiceWalk): void {
    this.tokens[this.turn] = token;
    this.turn = this.turn === 0 ? 1 : 0;
    this.move?.asking?.dispose();
    this.move = undefined;
  }
}
