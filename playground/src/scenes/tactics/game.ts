import { type Cell, Grid, type Reply, type Route, type Walker, type WalkerEvent } from "tileway";
import type { Say } from "../../shell/scene";
import { sameCell } from "../../stage/geometry";
import { Tiles } from "../../stage/tiles";
import { FULL_STAMINA, LAYOUTS, LEGEND, MAP } from "./level";
import { NAMES, type Name, type State } from "./state";
import { words } from "./words";

const CELLS_A_SECOND = 5;

/** Hands the player's orders to the engine's walkers, and puts their answers into words. */
export class Game {
  readonly grid = Grid.fromText(MAP, LEGEND);
  readonly walkers: Record<Name, Walker>;
  tiles: Tiles;
  layout: State["layout"];
  selected: Name;
  /** Where the hero was last sent. */
  aim: Cell | null;
  /** Another hero, whom a second tap selects. */
  private touched?: Name;

  constructor(
    state: State,
    private readonly say: Say,
  ) {
    const enlist = (name: Name) => {
      const { at, stamina } = state.heroes[name];
      this.grid.place(name, at);
      return this.grid.walker(name, { stamina, speed: CELLS_A_SECOND });
    };
    this.walkers = { knight: enlist("knight"), archer: enlist("archer"), mage: enlist("mage") };
    this.grid.layout = LAYOUTS[state.layout];
    this.tiles = new Tiles(this.grid);
    this.layout = state.layout;
    this.selected = state.selected;
    this.aim = state.aim && this.grid.contains(state.aim) ? state.aim : null;
  }

  get hero(): Walker {
    return this.walkers[this.selected];
  }

  /** The steps that the hero is about to take, or would take to this cell. */
  plan(aim = this.aim): Route | undefined {
    const { grid, hero } = this;
    if (hero.walking) return hero.route();
    const route = aim && grid.route(hero.unit, aim, { budget: hero.stamina });
    return route?.directions.length ? route : undefined;
  }

  /** Where the hero's stamina can take it. */
  get range(): Cell[] {
    const range = this.grid.range(this.selected, this.hero.stamina);
    range.dispose();
    return range.cells.map(({ cell }) => cell);
  }

  tap(cell: Cell): void {
    const { hero, touched } = this;
    const other = NAMES.find((name) => name !== this.selected && name === this.grid.unitAt(cell)?.name);
    this.touched = other;
    if (other && other === touched) {
      this.select(other);
      return;
    }
    const isStep = hero.openSteps().some((step) => sameCell(step.cell, cell));
    const reply = isStep ? hero.step(cell) : hero.go(cell);
    if (reply === "accepted") this.aim = isStep ? null : cell;
    else this.say(other ? words.occupied(words.names[other]) : this.refusal(reply, cell));
  }

  select(name: Name): void {
    this.selected = name;
    this.touched = undefined;
    this.aim = null;
  }

  endTurn(): void {
    if (this.isBusy()) return;
    for (const name of NAMES) this.walkers[name].stamina = FULL_STAMINA;
    this.say(words.newTurn);
  }

  setLayout(layout: State["layout"]): void {
    if (this.isBusy()) return;
    this.layout = layout;
    this.grid.layout = LAYOUTS[layout];
    this.tiles = new Tiles(this.grid);
  }

  tick(seconds: number): boolean {
    const isMoving = NAMES.some((name) => this.walkers[name].walking);
    for (const name of NAMES) for (const event of this.walkers[name].tick(seconds)) this.announce(name, event);
    return isMoving;
  }

  save(): State {
    const hero = (name: Name) => ({ at: this.walkers[name].position.to, stamina: this.walkers[name].stamina });
    const { layout, selected, aim } = this;
    return { layout, selected, aim, heroes: { knight: hero("knight"), archer: hero("archer"), mage: hero("mage") } };
  }

  /** Says so, if it is. */
  private isBusy(): boolean {
    const walking = NAMES.find((name) => this.walkers[name].walking);
    if (walking) this.say(words.busy(words.names[walking]));
    return walking !== undefined;
  }

  private refusal(reply: Reply, cell: Cell): string {
    const name = words.names[this.selected];
    if (reply === "busy") return words.busy(name);
    if (reply === "already_there") return words.alreadyThere(name);
    if (reply === "no_stamina") return words.tired(name);
    const obstacles: Record<string, string> = words.obstacles;
    return (reply === "goal_blocked" && obstacles[this.tiles.terrain(cell)]) || words.noWay;
  }

  private announce(name: Name, { kind }: WalkerEvent): void {
    if (kind === "out_of_stamina") this.say(words.tired(words.names[name]));
    if (kind === "entered_trap") this.say(words.trapped(words.names[name]));
    if (kind === "blocked") this.say(words.noWay);
  }
}
