import { type TemplateResult, html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

/** The latest message. Its animation shows it, and takes it away. */
export class Toast {
  /** An object, so that the same words said twice appear twice. */
  private latest?: { message: string };

  constructor(private readonly changed: () => void) {}

  readonly say = (message: string): void => {
    this.latest = { message };
    this.changed();
  };

  dismiss(): void {
    this.latest = undefined;
  }

  view(): TemplateResult {
    const { latest } = this;
    return html`<div class="toast" role="status">
      ${latest ? keyed(latest, html`<p>${latest.message}</p>`) : nothing}
    </div>`;
  }
}
