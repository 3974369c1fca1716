// The panels' parts. Each is a function of the present state, and is called in every frame.

import { type TemplateResult, html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { icon } from "./icons";

interface ButtonOptions {
  icon?: string;
  primary?: boolean;
  /** It is only marked so, because a button that is truly disabled drops the keyboard's focus. */
  disabled?: boolean;
}

export function button(label: string, press: () => void, options: ButtonOptions = {}): TemplateResult {
  const { primary, disabled = false } = options;
  return html`<button class=${primary ? "primary" : ""} aria-disabled=${disabled} @click=${disabled ? nothing : press}>
    ${options.icon ? icon(options.icon) : nothing}${label}
  </button>`;
}

export function iconButton(label: string, path: string, press: () => void, disabled = false): TemplateResult {
  return html`<button
    class="square"
    aria-disabled=${disabled}
    title=${label}
    aria-label=${label}
    @click=${disabled ? nothing : press}
  >
    ${icon(path)}
  </button>`;
}

export function row(...parts: unknown[]): TemplateResult {
  return html`<div class="row">${parts}</div>`;
}

/** One of a few values, each of which `names` has a word for. */
export function choice<Value extends string | number>(
  label: string,
  names: Record<Value, string>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const options = Object.entries<string>(names).map(([key, name]) => {
    const value = (typeof chosen === "number" ? Number(key) : key) as Value;
    return html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>${name}</button>`;
  });
  return html`<div class="field" role="group" aria-label=${label}>
    <span>${label}</span>
    <div class="choice">${options}</div>
  </div>`;
}

export function slider(
  label: string,
  [least, most, step = 1]: readonly [number, number, number?],
  value: number,
  change: (value: number) => void,
): TemplateResult {
  const input = (event: InputEvent) => change((event.target as HTMLInputElement).valueAsNumber);
  return html`<label class="field">
    <span>${label}</span>
    <input type="range" min=${least} max=${most} step=${step} .value=${value} @input=${input} />
    <b aria-hidden="true">${value}</b>
  </label>`;
}

/** One of many names. With none chosen, it shows the first. */
export function select(
  label: string,
  names: readonly string[],
  chosen: string | undefined,
  choose: (name: string) => void,
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <select @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
      ${names.map((name) => html`<option value=${name} .selected=${name === chosen}>${name}</option>`)}
    </select>
  </label>`;
}

export function tickBox(label: string, ticked: boolean | undefined, change: (ticked: boolean) => void): TemplateResult {
  const input = (event: InputEvent) => change((event.target as HTMLInputElement).checked);
  return html`<label class="tick"
    ><input type="checkbox" .checked=${live(ticked ?? false)} @input=${input} />${label}</label
  >`;
}

/** Figures, side by side, each with its name. */
export function figures(...entries: [name: string, value: string | number][]): TemplateResult {
  const figure = ([name, value]: (typeof entries)[number]) =>
    html`<div role="group" aria-label=${name}>
      <dl>
        <dt>${name}</dt>
        <dd>${typeof value === "number" ? value.toLocaleString("en") : value}</dd>
      </dl>
    </div>`;
  return html`<div class="figures">${entries.map(figure)}</div>`;
}

/** What must not be missed. The panel scrolls to it and what follows it, once for each `cause`. */
export function notice(cause: unknown, ...parts: unknown[]): unknown {
  return keyed(cause, html`<div class="fields notice" ${ref(reveal)}>${parts}</div>`);
}

function reveal(element?: Element): void {
  // It is not in the page until the whole panel has been drawn.
  queueMicrotask(() => element?.scrollIntoView({ block: "start" }));
}

/** What the marks on the map mean. */
export function legend(...entries: [mark: TemplateResult, meaning: string][]): TemplateResult {
  return html`<ul class="legend">
    ${entries.map(([mark, meaning]) => html`<li>${mark}${meaning}</li>`)}
  </ul>`;
}

export function swatch(colour: string): TemplateResult {
  return html`<i class="swatch" style="background: ${colour}"></i>`;
}
