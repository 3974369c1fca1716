import { type TemplateResult, html, nothing } from "lit-html";
import { rounded } from "../../ui/code";
import { button, choice, figures, legend, row, slider, swatch } from "../../ui/controls";
import { download } from "../../ui/download";
import { ICONS } from "../../ui/icons";
import { complaint } from "./complaint";
import { picked } from "./files";
import type { Game } from "./game";
import { rephrased } from "./phrases";
import type { Reader } from "./reader";
import { mapList, ruleList } from "./rule";
import { example } from "./samples";
import { css } from "./sheet";
import { BUDGETS } from "./state";
import type { Survey } from "./survey";
import { words } from "./words";

const MOST_IN_LEGEND = 12;

export function panel(game: Game): TemplateResult {
  const { reader, survey, query } = game;
  const moves = survey.grid.defaultMoves;
  const save = () => download(savedName(survey), survey.grid.toBytes());
  return html`
    ${dropZone(game)} ${mapList(reader)} ${progress(reader)} ${summary(survey)} ${answer(game)}
    <div class="fields">
      ${choice(words.tool, words.tools, query.tool, (tool) => game.ask({ tool }))}
      ${moves === 6 ? nothing : choice(words.moves, words.moveCounts, moves, (moves) => game.setMoves(moves))}
      ${game.range ? slider(words.budget, BUDGETS, query.budget, (budget) => game.ask({ budget })) : nothing}
    </div>
    ${complaint(reader)} ${ruleList(reader)} ${button(words.download, save, { icon: ICONS.download, primary: true })}
  `;
}

function progress({ pending }: Reader): TemplateResult | typeof nothing {
  return pending ? html`<label class="reading">${words.reading}<progress></progress></label>` : nothing;
}

function savedName({ name }: Survey): string {
  return `${name.replace(/\.\w+$/, "")}.tway`;
}

function dropZone(game: Game): TemplateResult {
  const pick = (webkitdirectory: boolean) => () => {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, webkitdirectory });
    input.onchange = () => void game.reader.take(picked(input.files ?? []));
    input.click();
  };
  const sample = (name: string, part: string) => button(name, () => void game.reader.take(example(part)));
  return html`<div class="drop">
    ${row(button(words.pickFiles, pick(false), { icon: ICONS.upload }), button(words.pickFolder, pick(true)))}
    <div class="samples">
      ${words.samples} ${sample("Tiled", "harbour")} ${sample(words.hexagons, "isles")} ${sample("LDtk", "ldtk/")}
      ${sample("Cocos", "cocos/")} ${sample("CSV", "farm")} ${sample(words.unclear, "inn.tmx")}
      ${button("1024²", () => game.showLargeSample())}
    </div>
  </div>`;
}

function summary({ name, grid, findings, legend: terrains }: Survey): TemplateResult {
  const entries = terrains
    .slice(0, MOST_IN_LEGEND)
    .map(([{ cost, trap }, colour]): [TemplateResult, string] => [
      swatch(css(colour)),
      cost === null ? words.wall : trap ? words.trap : `${words.cost} ${cost}`,
    ]);
  return html`<section class="summary">
    <h3>${name}</h3>
    <p>${findings ? `${rephrased(findings.format)} · ` : ""}${grid.width}×${grid.height}</p>
    ${findings?.rule ? html`<p>${words.rule}${rephrased(findings.rule)}</p>` : nothing}
    ${findings?.notes.map((note) => html`<p role="note">${words.note}${rephrased(note)}</p>`)} ${legend(...entries)}
  </section>`;
}

function answer({ route, range }: Game): TemplateResult {
  if (!route) return figures([words.inRange, range?.count ?? 0]);
  if (route.status !== "found" && route.status !== "partial") return figures([words.route, words[route.status]]);
  // A browser's clock has steps of 0.1 ms at best.
  const time = route.milliseconds < 0.1 ? "< 0.1" : route.milliseconds.toFixed(1);
  return figures([words.cost, rounded(route.cost)], [words.steps, route.directions.length], [words.time, `${time} ms`]);
}
