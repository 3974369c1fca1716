// Many routes in one call.

import { type Goal, type Route, type Start, type TripOptions, query, queryOf, route } from "./route";
import { converted, keysOf, list, optional, struct } from "./runtime/codec";
import { type TilewayError, failure } from "./runtime/error";
import { only } from "./runtime/objects";
import { int, text } from "./runtime/scalars";

/** One query of a batch. */
export interface Trip extends TripOptions {
  readonly from: Start;
  readonly to: Goal;
}

const TRIP_KEYS = keysOf(query, ["toAny", "unit"]);

/** @internal */
export const trips = list(
  converted(
    query,
    (raw) => raw,
    (value, name) => {
      const { from, to, ...options } = only(value as Trip, TRIP_KEYS, name);
      return queryOf(from, to, options);
    },
  ),
);

/** @internal */
export const answers = list(
  converted(struct("Answer", { route, error: optional(text), status: int }), (answer): Route | TilewayError =>
    answer.error === undefined ? (answer.route as Route) : failure(answer.status, answer.error),
  ),
);
