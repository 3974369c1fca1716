import type { Cell, Reply, Route, Unit, Walker, WalkerEvent } from "tileway";
import type { Say } from "../../shell/scene";
import { sameCell } from "../../stage/geometry";
import { FULL_STAMINA, GOBLINS, LAYOUTS, RULES, STRIKE_STAMINA, WEAPONS, buildLevel } from "./level";
import { Relief } from "./relief";
import { Scouting } from "./scouting";
import { NAMES, type Name, type State } from "./state";
import { words } from "./words";

const CELLS_A_SECOND = 5;
const SHOTS_A_SECOND = 2.5;

/** Hands the player's orders to the engine's walkers, and puts their answers into words. */
export class Game {
  readonly grid = buildLevel();
  readonly walkers: Record<Name, Walker>;
  readonly scouting: Scouting;
  tiles: Relief;
  layout: State["layout"];
  selected: Name;
  /** Where the hero was last sent. */
  aim: Cell | null;
  /** A blow on its way, and how much of that is done. It is only for show: the goblin has left the grid. */
  shot?: { from: Cell; to: Cell; share: number };
  /** Another hero, whom a second tap selects. */
  private touched?: Name;

  constructor(
    state: State,
    private readonly say: Say,
  ) {
    const enlist = (name: Name) => {
      const { at, stamina } = state.heroes[name];
      this.grid.place(name, at, { team: "heroes" });
      return this.grid.walker(name, { ...RULES, stamina, speed: CELLS_A_SECOND });
    };
    for (const [name, at] of Object.entries(GOBLINS)) if (!state.slain.includes(name)) this.grid.place(name, at);
    this.walkers = { knight: enlist("knight"), archer: enlist("archer"), mage: enlist("mage") };
    this.grid.layout = LAYOUTS[state.layout];
    this.tiles = new Relief(this.grid);
    this.scouting = new Scouting(this.grid, state.trail);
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
    const route = aim && grid.route(hero.unit, aim, { ...RULES, budget: hero.stamina });
    return route?.directions.length ? route : undefined;
  }

  /** Where the hero's stamina can take it. */
  get range(): Cell[] {
    return this.grid.range(this.selected, this.hero.stamina, RULES).cells.map(({ cell }) => cell);
  }

  /** The goblins that the hero can strike from where it stands. */
  get targets(): string[] {
    const { units } = this.grid.area(this.selected, WEAPONS[this.selected]);
    return this.scouting.goblins.map(({ name }) => name).filter((name) => units.includes(name));
  }

  tap(cell: Cell): void {
    const { touched } = this;
    const other = NAMES.find((name) => name !== this.selected && name === this.grid.unitAt(cell)?.name);
    const goblin = this.scouting.goblins.find(({ at }) => sameCell(at, cell));
    this.touched = other;
    if (goblin) this.attack(goblin);
    else if (!other) this.walk(cell);
    else if (other === touched) this.select(other);
    else this.say(words.occupied(words.names[other]), () => this.touched === other);
  }

  select(name: Name): void {
    this.selected = name;
    this.touched = undefined;
    this.aim = null;
  }

  endTurn(): void {
    if (this.isBusy()) return;
    const { danger } = this.scouting;
    const harried = NAMES.filter((name) => danger.some(({ cell }) => sameCell(cell, this.walkers[name].position.to)));
    for (const name of NAMES) this.walkers[name].stamina = harried.includes(name) ? FULL_STAMINA / 2 : FULL_STAMINA;
    this.touched = undefined;
    this.say(harried.length > 0 ? words.harried : words.newTurn);
  }

  setLayout(layout: State["layout"]): void {
    if (this.isBusy()) return;
    this.layout = layout;
    this.grid.layout = LAYOUTS[layout];
    this.tiles = new Relief(this.grid);
    this.scouting.look();
  }

  tick(seconds: number): boolean {
    const isMoving = this.shot !== undefined || NAMES.some((name) => this.walkers[name].walking);
    for (const name of NAMES) for (const event of this.walkers[name].tick(seconds)) this.announce(name, event);
    if (this.shot && (this.shot.share += seconds * SHOTS_A_SECOND) >= 1) this.shot = undefined;
    return isMoving;
  }

  save(): State {
    const hero = (name: Name) => ({ at: this.walkers[name].position.to, stamina: this.walkers[name].stamina });
    const { layout, selected, aim } = this;
    const heroes = { knight: hero("knight"), archer: hero("archer"), mage: hero("mage") };
    const slain = Object.keys(GOBLINS).filter((name) => !this.grid.unit(name));
    return { layout, selected, aim, heroes, slain, trail: this.scouting.trail };
  }

  private walk(cell: Cell): void {
    const { hero } = this;
    const isStep = hero.openSteps().some((step) => sameCell(step.cell, cell));
    const reply = isStep ? hero.step(cell) : hero.go(cell);
    if (reply === "accepted") this.aim = isStep ? null : cell;
    else this.refuse(reply, cell);
  }

  /** Strikes it, or else walks to the nearest place from which that can be done. */
  private attack({ name, at }: Unit): void {
    const { hero } = this;
    if (this.isBusy()) return;
    this.aim = null;
    if (!this.targets.includes(name)) {
      const reply = hero.go(name, WEAPONS[this.selected]);
      if (reply !== "accepted") this.refuse(reply, at);
    } else if (hero.stamina < STRIKE_STAMINA) this.refuse("no_stamina", at);
    else {
      hero.stamina -= STRIKE_STAMINA;
      this.grid.remove(name);
      this.shot = { from: hero.position.to, to: at, share: 0 };
    }
  }

  /** Says so, if it is. */
  private isBusy(): boolean {
    const walking = NAMES.find((name) => this.walkers[name].walking);
    if (walking) this.say(words.busy(words.names[walking]), () => this.walkers[walking].walking);
    return walking !== undefined;
  }

  private refuse(reply: Reply, cell: Cell): void {
    const { hero } = this;
    this.say(this.refusal(reply, cell), () => reply !== "busy" || hero.walking);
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
    if (kind === "stepped") this.scouting.look();
    if (kind === "out_of_stamina") this.say(words.tired(words.names[name]));
    if (kind === "entered_trap") this.say(words.trapped(words.names[name]));
    if (kind === "blocked") this.say(words.noWay);
  }
}
