// The requests of the traffic.

import type { Direction, Grid, Member, TrafficEvent } from "tileway";
import { type Fields, rounded } from "./fields.mjs";

const OK = { status: "ok" };

function eventAnswer(event: TrafficEvent): object {
  return {
    ...event,
    kind: undefined,
    number: undefined,
    event: event.kind,
    time: rounded(event.time),
    ...(event.kind === "stepping" && { until: rounded(event.until) }),
    ...(event.kind === "stepped" && { cost: rounded(event.cost) }),
  };
}

/** JSON has null for an unlimited stamina. */
function memberAnswer({ position: { from, to, fraction }, speed, stamina, home, ...plain }: Member): object {
  const numbers = { fraction: rounded(fraction), speed: rounded(speed), stamina: rounded(stamina) };
  return { ...plain, from, to, ...numbers, home: home ?? null };
}

export const TRAFFIC_REQUESTS: Record<string, (grid: Grid, fields: Fields) => object> = {
  join(grid, fields) {
    grid.join(fields.take("unit"), fields.rest());
    return OK;
  },
  leave(grid, fields) {
    grid.leave(...fields.last<[string]>("unit"));
    return OK;
  },
  stop(grid, fields) {
    grid.stop(...fields.last<[string]>("unit"));
    return OK;
  },
  adjust(grid, fields) {
    const unit: string = fields.take("unit");
    const setting = fields.rest() as { speed: number; facing: Direction; stamina: number | null };
    const keys = Object.keys(setting).join();
    if (keys === "speed") grid.setSpeed(unit, setting.speed);
    else if (keys === "facing") grid.setFacing(unit, setting.facing);
    else if (keys === "stamina") grid.setStamina(unit, setting.stamina ?? Infinity);
    else throw new Error("give one of speed, facing and stamina");
    return OK;
  },
  go(grid, fields) {
    const who = fields.either("unit", "units") as string | string[];
    return Array.isArray(who)
      ? { ...OK, replies: grid.go(who, fields.rest()) }
      : { status: grid.go(who, fields.rest()) };
  },
  tick: (grid, fields) => ({
    ...OK,
    events: grid.tick(...fields.last<[number]>("seconds")).map(eventAnswer),
    walking: grid.walking,
  }),
  members(grid, fields) {
    fields.last();
    return { ...OK, time: rounded(grid.trafficTime), members: grid.members().map(memberAnswer) };
  },
};
