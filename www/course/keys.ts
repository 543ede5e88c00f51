// The keys that move through the course: arrows, and a clicker's PageDown and PageUp.
import { targetOf } from "../dom.js";

const MOVES: Record<string, 1 | -1> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  " ": 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

/** Whether what has the focus has its own use for the key. A clicker works even on a control. */
function isTaken(event: KeyboardEvent): boolean {
  const [target, { key }] = [targetOf(event), event];
  if (target.closest("dialog, textarea")) return true;
  if (key.startsWith("Page")) return false;
  if (key === " ") return target.matches("button, summary, input, select, [role=button]");
  const scrolls = target.matches(".formula") && target.scrollWidth > target.clientWidth;
  return scrolls || target.matches("input, select, .text-table") || isCursorShown(target);
}

/** Enter puts a cursor on the picture, which the arrows then move. */
function isCursorShown(target: Element): boolean {
  return target.matches("canvas:has(~ .cursor:not([hidden]))");
}

/** Whether Tab visits what is in `node`. */
export function setTabbable(node: Element, isTabbable: boolean): void {
  const parts = node.querySelectorAll<HTMLElement>("a, button, input, [tabindex]");
  for (const part of parts) part.tabIndex = isTabbable ? 0 : -1;
}

/** Forwards, backwards, or undefined if the key is not for moving. */
export function moveOf(event: KeyboardEvent): 1 | -1 | undefined {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (!(key in MOVES) || ctrlKey || metaKey || altKey || isTaken(event)) return undefined;
  if (shiftKey) return key === " " ? -1 : undefined;
  return MOVES[key];
}
