import * as v from "valibot";
import { between, cell } from "../../shell/schemas";

export const BUDGETS = [1, 200] as const;

export const State = v.object({
  name: v.optional(v.pipe(v.string(), v.maxLength(255)), "caves"),
  /** A `.tway` file, in base64url. With none, the caves. */
  map: v.optional(v.string()),
  start: v.optional(cell),
  goal: v.optional(cell),
  tool: v.optional(v.picklist(["goal", "start", "range"]), "goal"),
  budget: v.optional(between(...BUDGETS), 30),
});

export type State = v.InferOutput<typeof State>;
