// Feeds the figure from a mouse, a finger, or a cursor that the keyboard moves.
import type { Host } from "../shell/host.js";

type Kind = "hover" | "down" | "drag" | "up" | "leave";

const MOVES: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const CURSOR_STEP = 12;

/** The one pointer that a figure knows of, whatever moves it. */
class Pointer {
  isDown = false;
  /** What the last press came down on takes a finger for itself, so the page must not scroll. */
  grabsTouch = false;

  constructor(private readonly host: Host) {}

  send(kind: Kind, x = 0, y = 0): void {
    this.isDown = kind === "down" || kind === "drag";
    this.host.act((figure) => {
      figure.pointer(kind, x, y);
      if (kind === "down") this.grabsTouch = figure.status().grabsTouch;
    });
  }

  move(x: number, y: number): void {
    this.send(this.isDown ? "drag" : "hover", x, y);
  }
}

export function attachPointer(host: Host, canvas: HTMLCanvasElement, cursor: HTMLElement): void {
  const pointer = new Pointer(host);
  followMouseAndFinger(pointer, canvas);
  followKeys(pointer, canvas, cursor);
}

function followMouseAndFinger(pointer: Pointer, canvas: HTMLCanvasElement): void {
  /** Where a finger came down, for as long as it may turn out to be scrolling the page. */
  let undecided: PointerEvent | undefined;
  canvas.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    pointer.send("down", event.offsetX, event.offsetY);
    undecided = event.pointerType === "touch" && !pointer.grabsTouch ? event : undefined;
    canvas.setPointerCapture(event.pointerId);
  };
  // `touch-action` is read as a touch begins, which is too early for a handle.
  const keepStill = (event: TouchEvent) => {
    if (pointer.isDown && pointer.grabsTouch) event.preventDefault();
  };
  canvas.addEventListener("touchmove", keepStill, { passive: false });
  canvas.onpointermove = (event) => {
    const { clientX, clientY } = undecided ?? event;
    const isSideways = Math.abs(event.clientX - clientX) > Math.abs(event.clientY - clientY);
    if (isSideways) undecided = undefined;
    if (event.isPrimary && !(pointer.isDown && undecided))
      pointer.move(event.offsetX, event.offsetY);
  };
  canvas.onpointerup = (event) => {
    if (pointer.isDown) pointer.send("up", event.offsetX, event.offsetY);
  };
  canvas.onpointerleave = canvas.onpointercancel = () => pointer.send("leave");
}

function followKeys(pointer: Pointer, canvas: HTMLCanvasElement, cursor: HTMLElement): void {
  let [x, y] = [0, 0];
  const moveTo = (toX: number, toY: number) => {
    x = Math.min(Math.max(toX, 0), canvas.clientWidth);
    y = Math.min(Math.max(toY, 0), canvas.clientHeight);
    cursor.hidden = false;
    cursor.style.translate = `${x}px ${y}px`;
    cursor.scrollIntoView({ block: "nearest" });
    pointer.move(x, y);
  };
  const hide = () => {
    if (!cursor.hidden) pointer.send("leave");
    cursor.hidden = true;
  };
  canvas.onblur = hide;
  canvas.onkeydown = (event) => {
    const move = MOVES[event.key];
    if (cursor.hidden) {
      if (event.key !== "Enter") return;
      moveTo(x || canvas.clientWidth / 3, y || Math.min(canvas.clientHeight / 3, 200));
    } else if (move) {
      // Shift holds the button down, to drag or paint.
      if (event.shiftKey && !pointer.isDown) pointer.send("down", x, y);
      moveTo(x + move[0] * CURSOR_STEP, y + move[1] * CURSOR_STEP);
    } else if (event.key === "Enter") {
      pointer.send("down", x, y);
      pointer.send("up", x, y);
    } else if (event.key === "Escape") hide();
    else return;
    event.preventDefault();
  };
  canvas.onkeyup = ({ key }) => {
    if (key === "Shift" && pointer.isDown && !cursor.hidden) pointer.send("up", x, y);
  };
}
