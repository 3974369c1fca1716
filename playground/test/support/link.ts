import { deflateSync } from "node:zlib";

/** The address of a scene in this state. */
export function linkTo(scene: string, state: unknown): string {
  return `#${scene}/${deflateSync(JSON.stringify(state)).toString("base64url")}`;
}
