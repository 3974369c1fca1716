import { type Cell, Grid, type JoinOptions, TilewayError, type TrafficEvent } from "tileway";
import { expect, test } from "vitest";

function town(text: string, members: Record<string, Cell>, options: JoinOptions = {}): Grid {
  const grid = Grid.fromText(text);
  for (const [name, at] of Object.entries(members)) {
    grid.place(name, at);
    grid.join(name, options);
  }
  return grid;
}

const namesIn = (events: readonly TrafficEvent[]) => [...new Set(events.map(({ unit }) => unit))];

test("each event has the fields of its kind", () => {
  const grid = town(".^..", { 牛: [0, 0] }, { speed: 2, costs: { "^": 3 } });
  const who = { unit: "牛", number: 0 };
  expect(grid.go("牛", [1, 0])).toBe("accepted");
  expect(grid.tick(1)).toStrictEqual([
    { kind: "stepping", ...who, time: 0, from: [0, 0], to: [1, 0], direction: "right", until: 0.5 },
    { kind: "stepped", ...who, time: 0.5, cell: [1, 0], direction: "right", cost: 3 },
    { kind: "entered_trap", ...who, time: 0.5, cell: [1, 0] },
    { kind: "arrived", ...who, time: 0.5, partial: false },
  ]);
  grid.go("牛", [3, 0]);
  grid.set([2, 0], "#");
  expect(grid.tick(1)).toStrictEqual([{ kind: "blocked", ...who, time: 1, reason: "unreachable" }]);
  grid.setStamina("牛", 0);
  grid.go("牛", [0, 0]);
  expect(grid.tick(1)).toStrictEqual([{ kind: "out_of_stamina", ...who, time: 2 }]);
  expect(grid.trafficTime).toBe(3);
});

test("one order gathers a list of members", () => {
  const grid = town(".....\n.....", { a: [0, 0], b: [0, 1] });
  expect(grid.go(["a", "b"], [4, 0])).toEqual(["accepted", "accepted"]);
  expect(grid.walking).toBe(2);
  const ends = grid.tick(20).flatMap((event) => (event.kind === "arrived" ? [event.partial] : []));
  expect(ends).toEqual([false, true]);
  expect(grid.walking).toBe(0);
});

test("an order may have a reach, and a member can be adjusted and stopped", () => {
  const grid = town("........", { a: [0, 0], b: [7, 0] }, { stamina: 9 });
  grid.go("a", { toUnit: "b", within: 3 });
  grid.tick(10);
  expect(grid.member("a")).toMatchObject({ home: [4, 0], stamina: 5, activity: "resting" });
  grid.join("a", { stamina: Infinity });
  expect(grid.member("a")?.stamina).toBe(Infinity);
  grid.setSpeed("a", 2);
  grid.go("a", { steer: "left" });
  grid.tick(0.75);
  grid.stop("a");
  grid.tick(5);
  grid.setFacing("a", "up");
  grid.setStamina("b", Infinity);
  expect(grid.members()).toMatchObject([{ home: [2, 0], speed: 2, facing: "up" }, { stamina: Infinity }]);
  expect(grid.member("nobody")).toBeUndefined();
});

test("events name the right member after its number has passed to another", () => {
  const grid = town("....\n....", { a: [0, 0] });
  grid.go("a", [3, 0]);
  expect(namesIn(grid.tick(0.5))).toEqual(["a"]);
  const before = grid.snapshot();
  grid.leave("a");
  expect(namesIn(grid.tick(1))).toEqual(["a"]);
  grid.place("b", [0, 1]);
  expect(grid.join("b")).toBe(0);
  grid.go("b", [3, 1]);
  expect(namesIn(grid.tick(1))).toEqual(["b"]);
  grid.restore(before);
  for (const copy of [grid.clone(), Grid.fromBytes(grid.toBytes()), grid]) expect(namesIn(copy.tick(1))).toEqual(["a"]);
});

test("a frame in which nothing happens makes no new array", () => {
  const grid = town("....\n....", { a: [0, 0], b: [0, 1] });
  grid.leave("a");
  grid.go("b", [3, 1]);
  grid.tick(0.25);
  const poses = grid.poses();
  expect(Array.from(poses)).toEqual([-1, -1, -1, -1, -1, 0.25, 1, 0, 0, 1]);
  expect(grid.tick(0.125)).toBe(grid.tick(0.125));
  // This makes the engine's memory grow.
  new Grid(4096, 4096).dispose();
  expect(poses[5]).toBe(0.25);
  expect(grid.poses("tiled")).toBe(poses);
  expect(Array.from(poses.subarray(5, 7))).toEqual([32, 48]);
});

test("a bad call is an error, and changes nothing", () => {
  const grid = town("....", { a: [0, 0] });
  const hash = grid.hash();
  const mistakes: [() => unknown, RegExp][] = [
    [() => grid.join("a", { sped: 2 } as never), /sped/],
    [() => grid.join("a", { speed: 0 }), /speed/],
    [() => grid.go("a", { too: [1, 0] } as never), /too/],
    [() => grid.go("a", [1.5, 0]), /a cell/],
    [() => grid.go("a", "b" as never), /the order/],
    [() => grid.go(["a", "b"], [1, 0]), /"b"/],
    [() => grid.tick(NaN), /seconds/],
    [() => grid.tick(-1), /seconds/],
    [() => grid.poses("screen" as never), /space/],
    [() => grid.member(undefined as never), /unit/],
  ];
  for (const [call, message] of mistakes) {
    expect(call).toThrow(TilewayError);
    expect(call).toThrow(message);
  }
  expect(grid.hash()).toBe(hash);
  grid.dispose();
  expect(() => grid.tick(1)).toThrow(/disposed/);
});
