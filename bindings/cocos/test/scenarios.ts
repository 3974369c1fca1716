// What a game does with the components. Each throws if they fail it, and leaves a log, which is held against the real engine's.

import { BoxCollider2D, Size, director, tween } from "cc";
import type { Component, Node } from "cc";
import { TilewayAgent } from "../components/TilewayAgent";
import { TilewayFog } from "../components/TilewayFog";
import { TilewayMap } from "../components/TilewayMap";
import { TilewayObstacle } from "../components/TilewayObstacle";
import { TilewayOverlay } from "../components/TilewayOverlay";
import { TilewayPin } from "../components/TilewayPin";
import { TilewayRange } from "../components/TilewayRange";
import { TilewayTarget } from "../components/TilewayTarget";
import { Lot, add, child, same } from "./set";
import type { Host } from "./set";

const FARM = `<map version="1.0" orientation="orthogonal" width="3" height="2" tilewidth="32" tileheight="32">
  <tileset firstgid="1" name="land" tilewidth="32" tileheight="32" tilecount="1" columns="1">
    <image source="land.png" width="32" height="32"/></tileset>
  <layer name="Ground" width="3" height="2"><data encoding="csv">1,1,1,1,1,1</data></layer>
  <layer name="Walls" width="3" height="2"><data encoding="csv">0,1,0,0,0,0</data></layer>
  <objectgroup name="Things"><object id="1" name="well" x="70" y="40" width="20" height="20"/></objectgroup></map>`;

const SCENARIOS: Record<string, (lot: Lot, host: Host) => void> = {
  "an agent that is moved to another map joins it"(lot, host) {
    const other = new Lot(host, lot.log, lot.map.node.parent as Node, 4, 2);
    const hero = lot.agent("hero", [0, 0]);
    hero.go([7, 0]);
    host.frames(20);
    hero.node.parent = other.map.node;
    hero.node.setWorldPosition(other.map.centre([1, 1]));
    same(hero.go([3, 1]), "accepted");
    host.frames(40);
    same([other.place(hero.node), lot.map.grid.units()], [[3, 1], []]);
    hero.map = lot.map;
    host.frames(1);
    same([lot.map.grid.units().length, other.map.grid.units()], [1, []]);
  },

  "an agent that is kept across a change of scene joins the new map"(lot, host) {
    const hero = lot.agent("hero", [1, 1], { map: lot.map });
    hero.node.setParent(director.getScene(), true);
    director.addPersistRootNode(hero.node);
    hero.go([7, 1]);
    host.frames(10);
    host.scene();
    host.frames(3);
    const next = new Lot(host, lot.log, host.scene());
    host.frames(1);
    same([next.map.grid.units().length, hero.go([2, 0])], [1, "accepted"]);
    host.frames(40);
    same(next.place(hero.node), [2, 0]);
    director.removePersistRootNode(hero.node);
  },

  "a tap sends only the agent that was chosen for it"(lot, host) {
    const agents = [lot.agent("a", [0, 0]), lot.agent("b", [0, 1], { walkToTaps: true }), lot.agent("c", [0, 2])];
    host.frames(1);
    host.tap(lot.map.centre([3, 1]));
    host.frames(60);
    same(agents.map(({ cell }) => cell).join(" "), "0,0 3,1 0,2");
  },

  "an order sees an obstacle that changed in the same frame"(lot, host) {
    const [hero, crate] = [lot.agent("hero", [0, 0]), lot.crate([5, 0])];
    const box = add(lot.node("rock", [5, 2]), BoxCollider2D, { size: new Size(30, 30) });
    host.frames(1);
    crate.setWorldPosition(lot.map.centre([6, 0]));
    same([hero.go([5, 0]), hero.go([6, 0])], ["accepted", "goal_blocked"]);
    box.size.width = 90;
    same(hero.go([4, 2]), "goal_blocked");
    box.enabled = false;
    same(hero.go([4, 2]), "accepted");
    crate.destroy();
    lot.crate([1, 1]);
    same([hero.go([6, 0]), hero.go([1, 1])], ["accepted", "goal_blocked"]);
  },

  "an agent waits for a crate that slides across its goal, but not for ever"(lot, host) {
    const [hero, crate] = [lot.agent("hero", [0, 1]), lot.crate([5, 0])];
    hero.go([5, 1]);
    tween(crate)
      .by(1.5, { position: crate.position.clone().set(0, -64, 0) })
      .start();
    host.frames(200);
    same(
      [lot.news(), lot.place(hero.node)],
      [
        ["hero waiting", "hero arrived"],
        [5, 1],
      ],
    );
    hero.go([0, 1]);
    lot.crate([0, 1]);
    host.frames(170);
    same(lot.news(), ["hero waiting"]);
    host.frames(20);
    same([lot.news(), hero.walking], [["hero blocked goal_blocked"], false]);
  },

  "an agent walks out from under a crate"(lot, host) {
    const hero = lot.agent("hero", [2, 1]);
    host.frames(1);
    lot.crate([2, 1], { footprint: new Size(3, 3) });
    same(hero.go([6, 1]), "accepted");
    host.frames(70);
    same([lot.news(), lot.place(hero.node)], [["hero arrived"], [6, 1]]);
  },

  "a TiledMap's named objects are places"(lot, host) {
    const node = child(lot.map.node.parent as Node, "farm");
    host.tiledMap(node, FARM);
    const map = add(node, TilewayMap);
    same(
      map.grid.places.map(({ name, cell }) => [name, cell]),
      [["well", [2, 1]]],
    );
    const bucket = add(child(node, "bucket"), TilewayPin, { place: "well" });
    host.frames(1);
    same([bucket.node.position.x, bucket.node.position.y, map.grid.route([0, 0], [2, 0]).cost], [32, -16, 4]);
  },

  "an agent whose position is set or tweened takes the new cell"(lot, host) {
    const hero = lot.agent("hero", [0, 0]);
    host.frames(1);
    hero.node.setWorldPosition(lot.map.centre([4, 2]));
    same(hero.cell, [4, 2]);
    tween(hero.node)
      .by(0.5, { position: hero.node.position.clone().set(70, 0, 0) })
      .start();
    host.frames(40);
    same(
      [hero.cell, lot.place(hero.node)],
      [
        [6, 2],
        [6, 2],
      ],
    );
  },

  "a frame reads only the obstacles that changed"(lot, host) {
    const crates = [0, 1, 2, 3, 4, 5].map((x) => lot.crate([x, 0]));
    lot.agent("hero", [0, 2]).go([7, 2]);
    host.frames(1);
    const { stage } = lot.map;
    const change = stage.change.bind(stage);
    let read = 0;
    stage.change = (changes) => {
      read += changes.size;
      change(changes);
    };
    lot.map.node.setPosition(50, 20);
    host.frames(30);
    same(read, 0);
    crates[2]?.setWorldPosition(lot.map.centre([2, 1]));
    host.frames(30);
    same([read, lot.walls()], [1, ["##.###..", "..#.....", "........"]]);
  },

  "obstacles are followed through groups, and as they come and go"(lot, host) {
    const [shelf, crate] = [child(lot.map.node, "shelf"), lot.crate([0, 0])];
    const top = () => {
      host.frames(1);
      return lot.walls()[0];
    };
    same(top(), "#.......");
    crate.parent = shelf;
    shelf.setPosition(32, 0);
    same(top(), ".#......");
    shelf.active = false;
    same(top(), "........");
    shelf.active = true;
    crate.setScale(3, 1, 1);
    same(top(), "###.....");
    crate.getComponent(TilewayObstacle)?.destroy();
    host.frames(1);
    same(top(), "........");
    add(crate, TilewayObstacle, { footprint: new Size(2, 1) });
    same(top(), ".##.....");
    lot.map.followObstacles = false;
    shelf.destroy();
    same(top(), ".##.....");
    lot.map.refresh();
    same(top(), "........");
  },

  "a tap on a target sends the agent up to it"(lot, host) {
    const hero = lot.agent("hero", [0, 1], { walkToTaps: true });
    const chest = add(lot.crate([4, 1], { footprint: new Size(3, 1) }), TilewayTarget);
    const elder = add(lot.agent("elder", [7, 0]).node, TilewayTarget, { within: 2 });
    host.frames(1);
    host.tap(chest.node.worldPosition);
    host.frames(60);
    same(
      [lot.news(), hero.cell],
      [
        ["hero arrived", "crate reached"],
        [2, 1],
      ],
    );
    host.tap(elder.node.worldPosition);
    host.frames(90);
    same(
      [lot.news(), hero.cell],
      [
        ["hero arrived", "elder reached"],
        [5, 0],
      ],
    );
  },

  "a pin keeps its node on a cell"(lot, host) {
    const pin = add(lot.node("flag", [1, 1]), TilewayPin);
    pin.node.setPosition(pin.node.position.x + 10, 5);
    host.frames(1);
    same(lot.place(pin.node), [1, 1]);
    pin.cell = [3, 0];
    pin.node.setPosition(pin.node.position.x + 20, pin.node.position.y);
    host.frames(2);
    same(
      [pin.cell, lot.place(pin.node)],
      [
        [4, 0],
        [4, 0],
      ],
    );
    lot.map.cellSize = 16;
    lot.map.rebuild();
    same(lot.place(pin.node), [4, 0]);
  },

  "a follower keeps up with its leader, until it has none"(lot, host) {
    const hero = lot.agent("hero", [1, 1]);
    const dog = lot.agent("dog", [0, 1], { leader: hero.node });
    hero.go([7, 1]);
    host.frames(150);
    same(
      [hero.cell, dog.cell],
      [
        [7, 1],
        [6, 1],
      ],
    );
    dog.leader = null;
    hero.go([0, 1]);
    host.frames(200);
    same(
      [hero.cell, dog.cell],
      [
        [0, 1],
        [6, 1],
      ],
    );
  },

  "a follower that ran out of stamina sets off again when it gets more"(lot, host) {
    const hero = lot.agent("hero", [7, 1]);
    const dog = lot.agent("dog", [0, 1], { leader: hero.node, limitStamina: true, stamina: 2 });
    host.frames(60);
    same([dog.cell, lot.news()], [[2, 1], ["dog out_of_stamina"]]);
    dog.stamina = 10;
    host.frames(90);
    same(dog.cell, [6, 1]);
  },

  "an order that is given on hearing of a rebuild is carried out"(lot, host) {
    const [hero, dog] = [lot.agent("hero", [0, 0]), lot.agent("dog", [0, 2])];
    lot.map.node.on("rebuilt", () => hero.go([3, 0]));
    hero.node.on("stopped", () => dog.go([3, 2]));
    hero.go([7, 0]);
    host.frames(5);
    lot.map.rebuild();
    host.frames(60);
    same([hero.cell, dog.cell].join(" "), "3,0 3,2");
  },

  "a target is not reached by the end of an earlier order"(lot, host) {
    const [hero, chest] = [lot.agent("hero", [0, 0]), lot.crate([7, 0])];
    hero.node.on("stepped", () => hero.walking || hero.cell[0] > 1 || hero.go(chest));
    hero.go([1, 0]);
    host.frames(30);
    same(lot.news(), ["hero arrived"]);
    host.frames(90);
    same(lot.news(), ["hero arrived", "crate reached"]);
  },

  "an agent can be paused and stopped, and runs out of stamina"(lot, host) {
    const hero = lot.agent("hero", [0, 0], { limitStamina: true, stamina: 5 });
    hero.go([7, 0]);
    host.frames(5);
    hero.speed = 0;
    host.frames(300);
    same([lot.place(hero.node), hero.stamina, lot.news()], [[1, 0], 4, []]);
    hero.speed = 4;
    host.frames(5);
    hero.stop();
    host.frames(30);
    same([lot.place(hero.node), lot.news()], [[2, 0], ["hero stopped"]]);
    hero.go({ steer: "right" });
    host.frames(90);
    same([hero.cell, hero.stamina, hero.facing, lot.news()], [[5, 0], 0, "right", ["hero out_of_stamina"]]);
  },

  "a restore takes the agents back, and keeps those of the scene"(lot, host) {
    const [hero, ghost] = [lot.agent("hero", [0, 0]), lot.agent("ghost", [0, 1])];
    host.frames(1);
    const { grid } = lot.map;
    const snapshot = grid.snapshot();
    hero.go([3, 0]);
    ghost.node.destroy();
    const late = lot.agent("late", [5, 2]);
    host.frames(60);
    grid.restore(snapshot);
    host.frames(1);
    same([lot.place(hero.node), lot.place(late.node), grid.units().length], [[0, 0], [5, 2], 2]);
  },

  "fog lifts round the agents of its team, and remembers"(lot, host) {
    const hero = lot.agent("hero", [0, 1], { sight: 1, team: "red" });
    lot.agent("orc", [7, 1], { sight: 1 });
    const fog = add(child(lot.map.node, "fog"), TilewayFog, { team: "red" });
    host.frames(1);
    same(lot.painted(fog.node), [".2222222", "..222222", ".2222222"]);
    hero.jumpTo([4, 1]);
    host.frames(10);
    same(lot.painted(fog.node), ["1222.222", "112...22", "1222.222"]);
  },

  "a range shows while its agent rests"(lot, host) {
    const agent = lot.agent("hero", [0, 0], { stamina: 1 });
    const range = add(child(lot.map.node, "range"), TilewayRange, { agent, reach: 1 });
    range.strikeColour.a = 90;
    range.node.setPosition(13, 7);
    host.frames(1);
    same(lot.painted(range.node), ["119.....", "19......", "9......."]);
    agent.go([7, 0]);
    host.frames(10);
    same(lot.painted(range.node).join(""), ".".repeat(24));
  },

  "the overlay shows the walls as they move"(lot, host) {
    const crate = lot.crate([1, 1], { footprint: new Size(2, 2) });
    add(lot.map.node, TilewayOverlay);
    add(lot.node("hero", [0, 0]), TilewayAgent).go([7, 0]);
    host.frames(1);
    same(lot.painted(lot.map.node), ["........", ".11.....", ".11....."]);
    crate.setWorldPosition(lot.map.centre([4, 0]));
    host.frames(10);
    same(lot.painted(lot.map.node), ["....11..", "....11..", "........"]);
  },
};

export const names = Object.keys(SCENARIOS);

/** Answers with the scenario's events, and with where in the world it left each node that can walk or block. */
export function play(name: string, host: Host): string {
  const lot = new Lot(host, [], host.scene());
  SCENARIOS[name]?.(lot, host);
  const scene = director.getScene() as Node;
  const pieces = [TilewayAgent, TilewayObstacle, TilewayPin].map((type) =>
    scene.getComponentsInChildren<Component>(type),
  );
  for (const { node } of ([] as Component[]).concat(...pieces)) {
    lot.log.push(`${node.name} at ${Math.round(node.worldPosition.x)},${Math.round(node.worldPosition.y)}`);
  }
  return lot.log.filter((line) => line !== "-").join("; ");
}
