// Everything in the shadow root: it shows a status, and turns what the user does into actions.
import { h, styleSheet, update } from "../dom.js";
import type { Status } from "../figure.js";
import { openShare, present } from "../share/index.js";
import css from "./element.css";
import { OwnData } from "./files.js";
import type { Host } from "./host.js";
import { keyHandler, showKeys } from "./keys.js";
import { Narration } from "./narration.js";
import { attachPointer } from "./pointer.js";
import { NARROW, Toolbar } from "./toolbar.js";

let sheet: CSSStyleSheet | undefined;

export class View {
  readonly canvas = h("canvas", { tabIndex: 0, role: "img" });
  readonly ownData: OwnData;
  isDragging = false;
  readonly #error = h("p", { className: "error", role: "alert", hidden: true });
  readonly #progress = h("progress");
  readonly #cancel = h("button");
  readonly #busy = h("div", { className: "busy", hidden: true }, this.#progress, this.#cancel);
  readonly #stage = h("div", { className: "stage" }, this.canvas, this.#busy);
  readonly #toolbar: Toolbar;
  readonly #narration: Narration;
  readonly #onKey: (event: KeyboardEvent) => void;

  constructor(private readonly host: Host) {
    const { frame, shadow } = host;
    this.ownData = new OwnData(host);
    this.#narration = new Narration(host);
    const commands = {
      reset: () => host.act((figure) => figure.reset()),
      back: () => host.act((figure) => figure.step(-1, true)),
      play: () => host.act((figure) => (host.status().playing ? figure.pause() : figure.play())),
      forward: () => host.act((figure) => figure.step(1, true)),
      files: () => this.ownData.openDialog(),
      share: () => openShare(host),
      present: () => present(host),
      table: () => this.#narration.toggleTable(),
      keys: () => showKeys(host),
    };
    this.#toolbar = new Toolbar(host, commands);
    this.#onKey = keyHandler(host, commands);
    this.#cancel.onclick = () => host.act((figure) => figure.cancel());
    attachPointer(host, this.canvas);
    frame.onkeydown = this.#onKey;
    this.ownData.listenOn(frame);
    frame.addEventListener("pointerdown", () => this.#followDrag());

    const { row, panel } = this.#toolbar;
    const { live, details } = this.#narration;
    frame.append(row, panel, this.#error, this.#stage, live, details);
    sheet ??= styleSheet(css);
    shadow.adoptedStyleSheets = [sheet];
  }

  get width(): number {
    return this.#stage.clientWidth;
  }

  /** What is left of `height` for the canvas. */
  roomIn(height: number): number {
    const { paddingTop, paddingBottom } = getComputedStyle(this.host.frame);
    const padding = Number.parseFloat(paddingTop) + Number.parseFloat(paddingBottom) || 0;
    return Math.max(height - padding - this.#toolbar.row.offsetHeight, 240);
  }

  /** Takes keys and data from the whole page, until `signal` aborts. */
  listenToPage(signal: AbortSignal, isOnScreen: () => boolean): void {
    // Further down the page, Space must scroll.
    addEventListener("keydown", (event) => isOnScreen() && this.#onKey(event), { signal });
    this.ownData.listenOn(document.documentElement, signal);
  }

  showControls(status: Status, width: number): void {
    this.host.frame.classList.toggle("narrow", width < NARROW);
    this.#toolbar.show(JSON.parse(this.host.figure().controls()), status, width);
  }

  showHeight({ height }: Status): void {
    this.canvas.style.height = `${height}px`;
  }

  showPicture(status: Status, isSettled: boolean): void {
    this.showHeight(status);
    update(this.canvas, { ariaLabel: status.title });
    update(this.canvas.style, {
      cursor: status.cursor,
      touchAction: status.grabsTouch ? "none" : "pan-y pinch-zoom",
    });
    this.#narration.show(status, isSettled);
  }

  /** `progress` is null when there is no telling how long it will take. */
  showBusy(isBusy: boolean, progress: number | null): void {
    update(this.#busy, { hidden: !isBusy });
    if (!isBusy) return;
    update(this.#progress, { ariaLabel: this.host.say("shell.busy") });
    update(this.#cancel, { textContent: this.host.say("shell.cancel"), hidden: progress === null });
    if (progress === null) this.#progress.removeAttribute("value");
    else this.#progress.value = progress;
  }

  showError(message: string | null): void {
    update(this.#error, { textContent: message ?? "", hidden: !message });
  }

  #followDrag(): void {
    this.isDragging = true;
    const drag = new AbortController();
    const end = () => {
      drag.abort();
      this.isDragging = false;
      this.host.act(() => {});
    };
    // A select's list swallows the release, so a change ends the drag too.
    const options = { signal: drag.signal, capture: true };
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, end, options);
    this.host.frame.addEventListener("change", end, options);
  }
}
