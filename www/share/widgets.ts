// Small parts of the dialogs and of the presenter's bar.
import { h, icon } from "../dom.js";
import type { Host } from "../element/host.js";

export const CROSS = "m7 7 10 10M17 7 7 17";

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return h("button", { onclick, className }, label);
}

export function iconButton(label: string, path: string, onclick: () => void): HTMLButtonElement {
  return h("button", { onclick, className: "round", title: label, ariaLabel: label }, icon(path));
}

export function note(...content: (Node | string)[]): HTMLElement {
  return h("p", { className: "note" }, ...content);
}

/** A text to take away, with a button that copies it. */
export function copyBox(host: Host, name: string, value: string, ...notes: Node[]): HTMLElement {
  const label = host.say(`share.${name}`);
  const rows = value.split("\n").length;
  const box = h("textarea", { name, value, rows, readOnly: true, ariaLabel: label });
  const copy = button(host.say("share.copy"), () => {
    box.select();
    // Unlike navigator.clipboard, this works over plain HTTP and in frames.
    if (!document.execCommand("copy")) return;
    copy.focus();
    copy.textContent = host.say("share.copied");
  });
  copy.ariaLive = "polite";
  copy.onblur = () => copy.replaceChildren(host.say("share.copy"));
  box.wrap = "off";
  return h("section", { className: "copy" }, h("h3", {}, label), box, copy, ...notes);
}

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
