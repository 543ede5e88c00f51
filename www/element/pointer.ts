// Feeds the figure from a mouse, a finger, or a cursor that the keyboard moves.
import { h } from "../dom.js";
import type { Host } from "./host.js";

type Kind = "hover" | "down" | "drag" | "up" | "leave";

const MOVES: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const CURSOR_STEP = 12;

export function attachPointer(host: Host, canvas: HTMLCanvasElement): void {
  let isDown = false;
  /** Where a finger came down, for as long as it may turn out to be scrolling the page. */
  let undecided: PointerEvent | undefined;
  const send = (kind: Kind, x = 0, y = 0) => {
    isDown = kind === "down" || kind === "drag";
    host.act((figure) => figure.pointer(kind, x, y));
  };
  canvas.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    undecided = event.pointerType === "touch" && !host.status().grabsTouch ? event : undefined;
    send("down", event.offsetX, event.offsetY);
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    const { clientX, clientY } = undecided ?? event;
    const isSideways = Math.abs(event.clientX - clientX) > Math.abs(event.clientY - clientY);
    if (isSideways) undecided = undefined;
    if (event.isPrimary && !(isDown && undecided))
      send(isDown ? "drag" : "hover", event.offsetX, event.offsetY);
  };
  canvas.onpointerup = (event) => {
    if (isDown) send("up", event.offsetX, event.offsetY);
  };
  canvas.onpointerleave = canvas.onpointercancel = () => send("leave");

  const cursor = h("div", { className: "cursor", hidden: true });
  canvas.after(cursor);
  let [x, y] = [0, 0];
  const moveTo = (toX: number, toY: number, kind: Kind) => {
    x = Math.min(Math.max(toX, 0), canvas.clientWidth);
    y = Math.min(Math.max(toY, 0), canvas.clientHeight);
    cursor.hidden = false;
    cursor.style.translate = `${x}px ${y}px`;
    cursor.scrollIntoView({ block: "nearest" });
    send(kind, x, y);
  };
  const hide = () => {
    if (!cursor.hidden) send("leave");
    cursor.hidden = true;
  };
  canvas.onblur = hide;
  canvas.onkeydown = (event) => {
    const move = MOVES[event.key];
    if (cursor.hidden) {
      if (event.key !== "Enter") return;
      moveTo(x || canvas.clientWidth / 3, y || Math.min(canvas.clientHeight / 3, 200), "hover");
    } else if (move) {
      // Shift holds the button down, to drag or paint.
      if (event.shiftKey && !isDown) send("down", x, y);
      moveTo(x + move[0] * CURSOR_STEP, y + move[1] * CURSOR_STEP, isDown ? "drag" : "hover");
    } else if (event.key === "Enter") {
      send("down", x, y);
      send("up", x, y);
    } else if (event.key === "Escape") hide();
    else return;
    event.preventDefault();
  };
  canvas.onkeyup = ({ key }) => {
    if (key === "Shift" && isDown && !cursor.hidden) send("up", x, y);
  };
}
