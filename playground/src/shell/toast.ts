import { type TemplateResult, html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

/** The latest message. Its animation shows it, and takes it away. */
export class Toast {
  /** An object, so that the same words said twice appear twice. */
  private latest?: { message: string; holds?: () => boolean };

  constructor(private readonly changed: () => void) {}

  readonly say = (message: string, holds?: () => boolean): void => {
    this.latest = { message, holds };
    this.changed();
  };

  dismiss(): void {
    this.latest = undefined;
    this.changed();
  }

  view(): TemplateResult {
    if (this.latest?.holds?.() === false) this.dismiss();
    const { latest } = this;
    return html`<div class="toast" role="status">
      ${latest ? keyed(latest, html`<p>${latest.message}</p>`) : nothing}
    </div>`;
  }
}
