// Sharing, exporting and presenting, for any scene.
import { styleSheet } from "../dom.js";
import type { Host } from "../element/host.js";
import { Presenter } from "./presenter.js";
import css from "./share.css";
import { openShareDialog } from "./share-dialog.js";
import { Talk } from "./talk.js";

export { exportAs } from "./exports.js";

const parts = new WeakMap<Host, { talk: Talk; presenter: Presenter }>();
let sheet: CSSStyleSheet | undefined;

/** Called once for each element, when its figure first exists. */
export function attach(host: Host): void {
  sheet ??= styleSheet(css);
  host.shadow.adoptedStyleSheets = [...host.shadow.adoptedStyleSheets, sheet];
  const talk = new Talk(host);
  parts.set(host, { talk, presenter: new Presenter(host, talk) });
}

/** The "Share" button. */
export function openShare(host: Host): void {
  const talk = parts.get(host)?.talk;
  if (talk) openShareDialog(host, talk);
}

/** The "Present" button. */
export function present(host: Host): void {
  parts.get(host)?.presenter.toggle();
}
