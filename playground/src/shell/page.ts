import { type TemplateResult, html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { listing } from "../ui/code";
import { button, iconButton } from "../ui/controls";
import { ICONS, icon } from "../ui/icons";
import { switchLanguage } from "../ui/language";
import type { App } from "./app";
import { words } from "./words";

const ZOOM_STEP = 1.4;

export function page(app: App): TemplateResult {
  return html`${header(app)}
    <main>${stage(app)}${keyed(app.kind, panel(app))}</main>`;
}

function header(app: App): TemplateResult {
  const tabs = app.kinds.map(
    (kind) =>
      html`<a href="#${kind.id}" aria-current=${kind === app.kind}
        >${icon(kind.icon)}<span>${kind.words.title}</span></a
      >`,
  );
  return html`<header>
    <h1><img src="icon.svg" alt="" />Tileway <small>${words.playground}</small></h1>
    <nav aria-label=${words.scenes}>${tabs}</nav>
    <div class="actions">
      ${iconButton(words.undo, ICONS.undo, () => app.desk.undo(), !app.desk.canUndo)}
      ${button(words.share, () => void app.share(), { icon: ICONS.link })}
      ${button(words.otherLanguage, switchLanguage, { icon: ICONS.globe })}
    </div>
  </header>`;
}

function stage({ stage, toast }: App): TemplateResult {
  return html`<section class="stage">
    ${stage.view(words.keys)}
    <div class="zoom">
      ${iconButton(words.zoomOut, ICONS.minus, () => stage.camera.zoomBy(1 / ZOOM_STEP))}
      ${iconButton(words.zoomIn, ICONS.plus, () => stage.camera.zoomBy(ZOOM_STEP))}
      ${iconButton(words.fit, ICONS.fit, () => stage.camera.fit(), stage.camera.isFitted)}
    </div>
    <p class="keys" aria-hidden="true">${words.keys}</p>
    ${toast.view()}
  </section>`;
}

function panel(app: App): TemplateResult {
  const { kind, scene } = app;
  const copy = () => navigator.clipboard.writeText(scene.code()).then(() => app.toast.say(words.codeCopied));
  return html`<aside>
    <div class="intro">
      <h2>${kind.words.title}</h2>
      <p>${kind.words.intro}</p>
    </div>
    ${scene.panel(app.stage.hoveredCell)}
    <figure class="code">
      <figcaption>${words.code}${iconButton(words.copy, ICONS.copy, () => void copy())}</figcaption>
      ${listing(scene.code())}
    </figure>
    <footer>
      ${button(words.startOver, () => app.desk.open({}), { icon: ICONS.again })}
      ${button(words.report, () => app.exportReport(), { icon: ICONS.download })}
    </footer>
  </aside>`;
}
