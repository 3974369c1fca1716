// The lists from which the player says which map to read, and what blocks in it.

import { type TemplateResult, html, nothing } from "lit-html";
import type { ReadOptions } from "tileway/formats";
import { choice, select, tickBox } from "../../ui/controls";
import { nameOf } from "./files";
import { COLLIDERS } from "./marks";
import type { Reader } from "./reader";
import { words } from "./words";

const MOST_IDS = 256;

type Role = keyof typeof words.roles;
type Names = "properties" | "objects" | "groups";

/** The maps among the latest files, if there is a choice. */
export function mapList(reader: Reader): TemplateResult | typeof nothing {
  const { latest } = reader;
  if (!latest || latest.maps.length < 2) return nothing;
  return select(words.file, latest.maps, latest.path, (path) => void reader.read({ ...latest, path, options: {} }));
}

export function ruleList(reader: Reader): TemplateResult | typeof nothing {
  if (!reader.offer) return nothing;
  const { source, contents, marks: options } = reader.offer;
  const { layers, values, objects, ids, groups, levels } = contents;
  const change = (more: ReadOptions) => void reader.read({ ...source, options: { ...options, ...more } });
  // What the reader found by itself may be lacking in another level.
  const setLevel = (level: string) => void reader.read({ ...source, options: { ...source.options, level } });

  const layer = (name: string) => {
    const role = options.blocked?.includes(name) ? "walls" : options.walkable?.includes(name) ? "ground" : "none";
    const cast = (as: Role) =>
      change({
        blocked: toggled(options.blocked, name, as === "walls"),
        walkable: toggled(options.walkable, name, as === "ground"),
      });
    return choice(name, words.roles, role, cast);
  };
  const mark = (key: Names, name: string, label: string) =>
    tickBox(label, options[key]?.includes(name), (on) => change({ [key]: toggled(options[key], name, on) }));
  const member = (key: Names) => (name: string) => mark(key, name, words[key](name));
  const blockedIds = typeof options.blockedIds === "string" ? [] : options.blockedIds;
  const tile = (id: number) =>
    tickBox(words.tile(id), blockedIds?.includes(id), (on) => change({ blockedIds: toggled(blockedIds, id, on) }));

  // Only LDtk has layers besides, and it has levels too.
  const isTiled = layers.length > 0 && levels.length === 0;
  const hasNames = [layers, ids, groups].some((names) => names.length > 0) || reader.refusal?.contents || options.open;
  return html`
    ${levels.length > 1 ? select(words.level, levels, options.level, setLevel) : nothing}
    ${
      hasNames
        ? html`<fieldset class="fields names">
            <legend>${words.whatBlocks(nameOf(source.path))}</legend>
            ${layers.map(layer)} ${values.map(member("properties"))} ${objects.map(member("objects"))}
            ${groups.length > 0 ? mark("groups", COLLIDERS, words.colliders) : nothing} ${groups.map(member("groups"))}
            ${layers.length > 0 ? nothing : ids.slice(0, MOST_IDS).map(tile)}
            ${isTiled ? tickBox(words.tileShapes, options.tileShapes, (tileShapes) => change({ tileShapes })) : nothing}
            ${tickBox(words.open, options.open, (open) => change({ open }))}
          </fieldset>`
        : nothing
    }
  `;
}

function toggled<Name>(names: readonly Name[] = [], name: Name, on: boolean): Name[] {
  return names.filter((other) => other !== name).concat(on ? [name] : []);
}
