import { h, icon } from "../dom.js";
import type { Host } from "./host.js";

/** Opens a modal dialog in the figure's style. It removes itself when it closes. */
export function openDialog(host: Host, title: string, ...content: Node[]): HTMLDialogElement {
  const close = h(
    "button",
    { className: "round", title: host.say("shell.close"), onclick: () => dialog.close() },
    icon("m7 7 10 10M17 7 7 17"),
  );
  const body = h("div", {}, h("div", { className: "heading" }, h("h2", {}, title), close));
  body.append(...content);
  const dialog = h("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, body);
  dialog.onpointerdown = ({ target }) => {
    const isOnBackdrop = target === dialog;
    if (isOnBackdrop) dialog.close();
  };
  host.frame.append(dialog);
  dialog.showModal();
  return dialog;
}
