import * as v from "valibot";
import { cell, whole } from "../../shell/schemas";
import { DOOR_NAMES } from "./level";

/** A slider's least, most and step. */
export const VILLAGERS = [0, 400, 20] as const;
export const GUARDS = Array.from({ length: 8 }, (_, index) => `guard ${index}`);

/** The player's orders. Where each villager happens to be is not kept. */
export const State = v.object({
  villagers: v.optional(whole(VILLAGERS[0], VILLAGERS[1]), 240),
  shut: v.optional(v.array(v.picklist(DOOR_NAMES)), []),
  selected: v.optional(v.pipe(v.array(v.picklist(GUARDS)), v.maxLength(GUARDS.length)), GUARDS),
  /** Where each guard was last sent. With none, they march into the yard. */
  posts: v.optional(v.record(v.picklist(GUARDS), cell)),
});

export type State = v.InferOutput<typeof State>;
