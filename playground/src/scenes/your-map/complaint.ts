// Why a file was refused, and the ways round that.

import { type TemplateResult, html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { ReadOptions } from "tileway/formats";
import { button, legend, notice, swatch } from "../../ui/controls";
import { rephrased, rephrasedRefusal } from "./phrases";
import { DISPUTED, previews } from "./previews";
import type { Reader } from "./reader";
import { css } from "./sheet";
import { words } from "./words";
import type { Refusal } from "./worker";

type Retry = (options: ReadOptions) => void;

export function complaint(reader: Reader): unknown {
  const { refusal, latest } = reader;
  if (!refusal) return nothing;
  const retry: Retry = (more) => latest && void reader.read({ ...latest, options: { ...latest.options, ...more } });
  const property = /its property "(.*)" cannot be honoured/.exec(refusal.message)?.[1];
  const ignore = (name: string) => retry({ ignoredProperties: [...(latest?.options.ignoredProperties ?? []), name] });
  return notice(
    refusal,
    html`<p class="warning" role="alert">${rephrasedRefusal(refusal.message)}</p>`,
    refusal.readings?.length ? guard([refusal, words.disputed], () => readings(refusal, retry)) : nothing,
    refusal.missing?.length ? button(words.withoutTilesets, () => retry({ withoutTilesets: true })) : nothing,
    property === undefined ? nothing : button(words.withoutProperty(property), () => ignore(property)),
  );
}

function readings({ readings = [], previews: maps = [] }: Refusal, retry: Retry): TemplateResult {
  const pictures = previews(maps);
  const cards = readings.map(
    ({ walls, rule, options }, index) =>
      html`<button class="card" @click=${() => retry(options)}>
        ${pictures[index]}<b>${words.walls(walls)}</b>${rephrased(rule)}
      </button>`,
  );
  return html`<div class="readings">${cards}</div>
    ${legend([swatch(css(DISPUTED)), words.disputed])}`;
}
