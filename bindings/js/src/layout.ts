import { layout as rawLayout } from "./generated/codecs";
import { strict } from "./runtime/codec";

/** @internal */
export const layout = strict(rawLayout);
