// Many routes in one call.

import { answer, query } from "./generated/codecs";
import type { Route, TripOptions } from "./generated/data";
import { type Start, type Target, queryOf, routeOf } from "./route";
import { converted, keysOf, list } from "./runtime/codec";
import { type TilewayError, failure } from "./runtime/error";
import { only } from "./runtime/objects";

/** One query of a batch. */
export interface Trip extends TripOptions {
  readonly from: Start;
  readonly to: Target;
}

const TRIP_KEYS = keysOf(query, ["toAny", "toUnit", "unit"]);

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
  converted(answer, ({ route, error, status }): Route | TilewayError =>
    error === undefined ? (routeOf(route) as Route) : failure(status, error),
  ),
);
