// The <crp-viz> element's public face.
import type { Snapshot } from "../figure.js";
import { toFragment } from "../links.js";
import { followProseLinks } from "../prose-links.js";
import { exportAs } from "../share/exports.js";
import { Driver } from "./driver.js";
import type { CrpViz, ExportFormat } from "./types.js";

/** Does nothing outside a browser, or when another copy of the script got there first. */
export function defineElement(): void {
  if (typeof customElements === "undefined" || customElements.get("crp-viz")) return;

  class CrpVizElement extends HTMLElement implements CrpViz {
    readonly #driver = new Driver(this);

    connectedCallback(): void {
      this.#driver.connect();
    }

    disconnectedCallback(): void {
      this.#driver.disconnect();
    }

    get ready(): Promise<void> {
      return this.#driver.ready();
    }

    play(): void {
      this.#driver.act((figure) => figure.play());
    }

    pause(): void {
      this.#driver.act((figure) => figure.pause());
    }

    reset(): void {
      this.#driver.act((figure) => figure.reset());
    }

    step(count = 1): Promise<void> {
      if (!Number.isInteger(count)) throw new Error("The count of steps must be a whole number.");
      this.#driver.act((figure) => figure.step(count, false));
      return this.ready;
    }

    snapshot(): Snapshot {
      const figure = this.#driver.wholeFigure();
      const assignments = figure.assignments();
      const snapshot = figure.snapshot();
      return assignments ? { ...snapshot, assignments: Array.from(assignments) } : snapshot;
    }

    link(): string {
      return toFragment(this.#driver.attributes());
    }

    async export(format: ExportFormat): Promise<Blob> {
      await this.ready;
      return exportAs(this.#driver, format);
    }
  }

  customElements.define("crp-viz", CrpVizElement);
  followProseLinks();
}
