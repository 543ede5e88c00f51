// The figure's keys. They work while it has focus or, with `keys="page"`, anywhere on the page.
import { h, targetOf } from "../dom.js";
import { openDialog } from "./dialog.js";
import type { Host } from "./host.js";
import type { Commands } from "./toolbar.js";

/** Each command's keys, as `KeyboardEvent.key` in lower case. */
const KEYS: Record<string, string[]> = {
  play: [" ", "k"],
  forward: ["arrowright"],
  back: ["arrowleft"],
  reset: ["r"],
  raise: ["+", "="],
  lower: ["-"],
  keys: ["?"],
};

/** The list under "?": the keys as they are printed, and a sentence's name. */
const HELP = [
  ["Space K", "play"],
  ["← →", "step"],
  ["R", "reset"],
  ["− +", "alpha"],
  ["Enter", "cursor"],
  ["PageUp PageDown", "clicker"],
  ["?", "keys"],
];

const ALPHA_NUDGE = 0.04;

export function hasPageKeys({ element }: Host): boolean {
  return element.getAttribute("keys") === "page";
}

/** Whether the focused element has its own use for the key. */
function isNative(target: Element, key: string): boolean {
  if (target.closest("dialog")) return true;
  if (target.matches("[type=range]")) return /^(arrow|page|home|end)/.test(key);
  if (target.matches("button, summary, [type=checkbox]")) return key === " " || key === "enter";
  if (target.matches(".formula, .text-table")) return key.startsWith("arrow");
  return target.matches("input, select, textarea") || (target as HTMLElement).isContentEditable;
}

export function keyHandler(host: Host, commands: Commands): (event: KeyboardEvent) => void {
  const nudge = (by: number) => () => {
    const range = host.frame.querySelector<HTMLInputElement>(".accent [type=range]");
    if (range) range.valueAsNumber += by;
    range?.dispatchEvent(new Event("input"));
  };
  const all: Commands = { ...commands, raise: nudge(ALPHA_NUDGE), lower: nudge(-ALPHA_NUDGE) };
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    const key = event.key.toLowerCase();
    const command = Object.keys(KEYS).find((name) => KEYS[name].includes(key));
    const isTaken = event.defaultPrevented || isNative(targetOf(event), key);
    // A slide deck would turn the page as well.
    if (isTaken || command) event.stopPropagation();
    if (isTaken || !command) return;
    event.preventDefault();
    all[command]();
  };
}

export function showKeys(host: Host): void {
  const rows = HELP.flatMap(([keys, name]) => [
    h("dt", {}, ...keys.split(" ").map((key) => h("kbd", {}, key))),
    h("dd", {}, host.say(`shell.key.${name}`)),
  ]);
  openDialog(host, host.say("shell.keys"), h("dl", { className: "keys" }, ...rows));
}
