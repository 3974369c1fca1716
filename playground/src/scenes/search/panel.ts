import { type TemplateResult, html, nothing } from "lit-html";
import type { Cell } from "tileway";
import { PALETTE } from "../../art/palette";
import { rounded } from "../../ui/code";
import { button, choice, figures, legend, row, slider, swatch } from "../../ui/controls";
import { ICONS } from "../../ui/icons";
import { OPEN, closedColour } from "./draw";
import type { Game } from "./game";
import { SPEEDS } from "./state";
import { sumOf } from "./sum";
import { words } from "./words";

export function panel(game: Game, hover: Cell | undefined): TemplateResult {
  const { playing, query, watch } = game;
  const [label, icon] = playing ? [words.pause, ICONS.pause] : [words.play, ICONS.play];
  return html`
    ${row(
      button(label, () => game.playOrPause(), { icon, primary: true }),
      button(words.step, () => game.step(), { icon: ICONS.step }),
      button(words.finish, () => game.finish(), { disabled: game.done }),
    )}
    ${comparison(game)}
    <div class="fields">
      ${choice(words.tool, words.tools, game.tool, (tool) => (game.tool = tool))}
      ${choice(words.moves, words.moveCounts, query.moves, (moves) => game.ask({ moves }))}
      ${
        query.moves === 8
          ? choice(words.corners, words.cornerRules, query.corners, (corners) => game.ask({ corners }))
          : nothing
      }
      ${choice(words.estimate, words.estimates, query.estimate, (estimate) => game.ask({ estimate }))}
      ${slider(words.speed, SPEEDS, game.speed, (speed) => (game.speed = speed))}
    </div>
    ${watch.caveat ? html`<p class="warning">${words.caveat}</p>` : nothing} ${probe(game, hover ?? game.probe)}
    ${legend(
      [swatch(`radial-gradient(#d5f7f5 45%, ${OPEN} 50%)`), words.open],
      [swatch(closedColour(0.5)), words.closed],
      [swatch(PALETTE.gold), words.route],
    )}
  `;
}

function comparison({ watch, closed, effort }: Game): TemplateResult {
  const cost = (value?: number) => (value === undefined ? "…" : value === Infinity ? words.noRoute : rounded(value));
  return html`<table>
    <tr>
      <td></td>
      <th>${words.work}</th>
      <th>${words.cost}</th>
      <th>${words.time}</th>
    </tr>
    <tr>
      <th>${words.textbook}</th>
      <td>${closed}</td>
      <td>${cost(watch.route()?.cost)}</td>
      <td></td>
    </tr>
    <tr>
      <th>Tileway</th>
      <td></td>
      <td>${cost(effort.cost)}</td>
      <td>${effort.microseconds.toFixed(1)} µs</td>
    </tr>
  </table>`;
}

function probe({ watch }: Game, cell: Cell | undefined): TemplateResult {
  const node = cell && watch.node(cell);
  const figure = (name: "g" | "h" | "f"): [string, string] => [name, node ? sumOf(node)[name] : "–"];
  return figures(figure("g"), figure("h"), figure("f"), [words.parent, node?.parent?.join(", ") ?? "–"]);
}
