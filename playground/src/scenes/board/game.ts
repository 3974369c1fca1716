import { type Cell, Grid, type Landing, type Token, roll } from "tileway";
import { Tiles } from "../../stage/tiles";
import { Move } from "./move";
import { type State, TRACK, WAYS, type Way } from "./state";

const CELLS_A_SECOND = 5;

/** Two tokens that take turns to roll. */
export class Game {
  readonly grid = Grid.fromText(TRACK);
  readonly tiles: Tiles;
  readonly tokens: [Token, Token];
  turn: 0 | 1;
  dice: State["dice"];
  forks: State["forks"];
  /** The latest, even after it has landed. */
  latest?: Move;

  constructor(state: State) {
    this.grid.layout = { orientation: "orthogonal", tileWidth: 64, tileHeight: 64 };
    this.tiles = new Tiles(this.grid);
    ({ tokens: this.tokens, turn: this.turn, dice: this.dice, forks: this.forks } = state);
    if (this.tokens.some((token) => this.grid.odds(token, 1).status !== "ok")) throw new Error("off the track");
    this.latest = state.roll && new Move(this.grid, this.token, state.roll);
    this.advance(Infinity);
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

  /** The one that is under way. */
  get move(): Move | undefined {
    return this.latest?.landing ? undefined : this.latest;
  }

  /** The ways on from the fork at which the token is waiting, and the cells that they lead to. */
  get choices(): { way: Way; cell: Cell }[] {
    const fork = this.move?.fork;
    const at = fork?.cells.at(-1);
    if (!fork || !at) return [];
    const open = WAYS.filter((way) => fork.choices.includes(way));
    return open.map((way) => ({ way, cell: this.grid.neighbour(at, way) ?? at }));
  }

  go(): void {
    if (this.move) return;
    const faces = Array.from({ length: this.dice }, () => roll("d6"));
    const seed = Math.floor(Math.random() * 1e6);
    this.latest = new Move(this.grid, this.token, { faces, seed, ways: this.forks === "ask" ? [] : undefined });
    this.advance(0);
  }

  choose(way: Way): void {
    if (this.choices.some((choice) => choice.way === way)) this.move?.choose(way);
  }

  tick(seconds: number): boolean {
    if (!this.move || this.move.fork) return false;
    this.advance(seconds * CELLS_A_SECOND);
    return true;
  }

  save(): State {
    const { tokens, turn, dice, forks, move } = this;
    return { tokens, turn, dice, forks, roll: move?.roll };
  }

  private advance(steps: number): void {
    const { move } = this;
    move?.show(steps);
    if (!move?.landing) return;
    this.tokens[this.turn] = move.landing.token;
    this.turn = this.turn === 0 ? 1 : 0;
  }
}
