import type { LoadedMap, ReadOptions } from "tileway/formats";

/** The reader's name, among a scene's groups, for the colliders that it takes by itself. */
export const COLLIDERS = "@colliders";

/** How a rule in words names the things of each option. */
const CLAUSES = {
  blocked: /^everything on the layers? (".*?")(?:, [a-z]|;|$)/,
  walkable: /^everything off the layers? (".*?")(?:, [a-z]|;|$)/,
  properties: /^whatever is marked (".*?")(?:, [a-z]|;|$)/,
};

/**
 * The options, with what the reader took for walls by itself. Any one mark replaces all that it found, so the
 * player's choice must be added to these.
 */
export function spelledOut(options: ReadOptions, found: Omit<LoadedMap, "grid">): ReadOptions {
  const { blocked, walkable, properties, objects, groups, blockedIds, tileShapes } = options;
  if (tileShapes || [blocked, walkable, properties, objects, groups, blockedIds].some((names) => names?.length)) {
    return options;
  }
  const { rule = "", tiles, layers } = found;
  for (const [option, clause] of Object.entries(CLAUSES)) {
    const names = clause.exec(rule)?.[1]?.slice(1, -1).split('", "');
    if (names) return { ...options, [option]: names };
  }
  if (rule.startsWith("the tiles' collision shapes")) return { ...options, tileShapes: true };
  if (rule.startsWith("the colliders")) return { ...options, groups: [COLLIDERS] };
  const group = found.groups.find((name) => rule.replaceAll('"', "").startsWith(`the nodes of the group ${name},`));
  if (group !== undefined) return { ...options, groups: [group] };

  const ids = layers.length > 0 ? [] : tiles.filter(({ terrain }) => terrain === "#").map(({ id }) => id);
  return ids.length > 0 ? { ...options, blockedIds: ids } : options;
}
