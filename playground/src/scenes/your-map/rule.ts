// The lists from which the player says which map to read, and what blocks in it.

import { type TemplateResult, html, nothing } from "lit-html";
import type { ReadOptions } from "tileway/formats";
import { choice, select, tickBox } from "../../ui/controls";
import type { Reader } from "./reader";
import { words } from "./words";

type Role = keyof typeof words.roles;

/** The maps among the latest files, if there is a choice. */
export function mapList(reader: Reader): TemplateResult | typeof nothing {
  const { latest } = reader;
  if (!latest || latest.maps.length < 2) return nothing;
  return select(words.file, latest.maps, latest.path, (path) => void reader.read({ ...latest, path, options: {} }));
}

export function ruleList(reader: Reader): TemplateResult | typeof nothing {
  if (!reader.offer) return nothing;
  const { source, findings } = reader.offer;
  const { path, options } = source;
  const { layers, properties, groups, levels, format } = findings;
  const change = (more: ReadOptions) => void reader.read({ ...source, options: { ...options, ...more } });

  const layer = (name: string) => {
    const role = options.blocked?.includes(name) ? "walls" : options.walkable?.includes(name) ? "ground" : "none";
    const cast = (as: Role) =>
      change({
        blocked: toggled(options.blocked, name, as === "walls"),
        walkable: toggled(options.walkable, name, as === "ground"),
      });
    return choice(name, words.roles, role, cast);
  };
  const member = (key: "properties" | "groups") => (name: string) =>
    tickBox(words[key](name), options[key]?.includes(name), (on) => change({ [key]: toggled(options[key], name, on) }));

  const isTiled = format.includes("Tiled");
  const hasNames = isTiled || layers.length + properties.length + groups.length > 0 || format.includes("scene");
  return html`
    ${levels.length > 1 ? select(words.level, levels, options.level, (level) => change({ level })) : nothing}
    ${
      hasNames
        ? html`<fieldset class="fields names">
            <legend>${words.whatBlocks(path.replace(/.*\//, ""))}</legend>
            ${layers.map(layer)} ${properties.map(member("properties"))} ${groups.map(member("groups"))}
            ${isTiled ? tickBox(words.tileShapes, options.tileShapes, (tileShapes) => change({ tileShapes })) : nothing}
            ${tickBox(words.open, options.open, (open) => change({ open }))}
          </fieldset>`
        : nothing
    }
  `;
}

function toggled(names: readonly string[] = [], name: string, on: boolean): string[] {
  return names.filter((other) => other !== name).concat(on ? [name] : []);
}
