// Sharing, exporting and presenting.
import type { Host } from "../element/host.js";
import type { ExportFormat } from "../element/types.js";

/** Called once for each element, when its figure first exists. */
export function attach(_host: Host): void {}

/** The "Share" button. */
export function openShare(_host: Host): void {}

/** The "Present" button. */
export function present(host: Host): void {
  host.setPresenting(!host.presenting);
}

/** The element's `export`, once it is ready. */
export async function exportAs(_host: Host, format: ExportFormat): Promise<Blob> {
  throw new Error(`Cannot export ${format}.`);
}
