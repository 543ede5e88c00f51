// Runs one wasm `Figure`: feeds it the element's attributes, files and surroundings, frame by frame.
import { Figure } from "../../build/crp_viz.js";
import { h, messageOf, update } from "../dom.js";
import * as wasm from "../figure.js";
import { attach } from "../share/index.js";
import { init } from "../wasm.js";
import { inlineScripts } from "./files.js";
import type { Host, OwnFile } from "./host.js";
import { type Animated, requestFrame } from "./loop.js";
import { prefersReducedMotion, Surroundings } from "./surroundings.js";
import { View } from "./view.js";

type Change = (figure: Figure) => void;

/** The width that a figure is laid out at while it has none, as on a hidden slide. */
const UNSEEN_WIDTH = 800;
const THEMES = ["light", "dark"];

function setFiles(figure: Figure, files: OwnFile[], byHand: boolean): boolean {
  const [names, texts] = [files.map(({ name }) => name), files.map(({ text }) => text)];
  return figure.setFiles(names, texts, byHand);
}

export class Driver implements Host, Animated {
  readonly shadow: ShadowRoot;
  readonly frame = h("div", { className: "frame" });
  lang = "en";
  dark = false;
  presenting = false;

  readonly #view: View;
  readonly #surroundings: Surroundings;
  readonly #mutations = new MutationObserver((records) => this.#onMutations(records));
  #connection?: AbortController;
  #phase: "new" | "starting" | "running" | "broken" = "new";
  #figure?: Figure;
  /** While the element is out of the page, these stand in for the figure and its memory. */
  #stored?: { attributes: wasm.Attributes; status: wasm.Status };

  /** The files last given, kept for when a scene next takes that kind. */
  #files?: { list: OwnFile[]; kind: wasm.Status["input"]; byHand: boolean };
  #pagesFiles?: OwnFile[];
  #loading?: Promise<OwnFile[]>;
  /** Changes that wait for the wasm or for a file. */
  readonly #queue: Change[] = [];
  readonly #awaiting: (() => void)[] = [];

  #width = UNSEEN_WIDTH;
  #isMeasured = false;
  #ownError: string | null = null;
  #reported: { error?: string | null; step?: number; state?: string } = {};

  constructor(readonly element: HTMLElement) {
    this.shadow = element.attachShadow({ mode: "open" });
    this.#view = new View(this);
    this.#surroundings = new Surroundings(element, () => this.#remeasure());
    this.shadow.append(this.#surroundings.probe, this.frame);
  }

  get files(): OwnFile[] {
    return (this.status().ownData && this.#files?.list) || [];
  }

  get filesArePages(): boolean {
    return this.files === this.#pagesFiles;
  }

  get isDragging(): boolean {
    return this.#view.isDragging;
  }

  get isAwaited(): boolean {
    return this.#awaiting.length > 0;
  }

  get #isOnScreen(): boolean {
    return this.#surroundings.isOnScreen || this.presenting;
  }

  connect(): void {
    this.#connection = new AbortController();
    this.#surroundings.watch(this.frame, () => this.#paintNow());
    if (this.element.getAttribute("keys") === "page")
      this.#view.listenToPage(this.#connection.signal, () => this.#isOnScreen);
    this.#remeasure();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#surroundings.unwatch();
    // An element that is only being moved is back by then.
    setTimeout(() => this.#release());
  }

  figure(): Figure {
    if (this.#phase !== "running") throw new Error("<crp-viz> is not ready: await its `ready`.");
    const figure = this.#figure ?? this.#restore();
    this.#onMutations(this.#mutations.takeRecords());
    return figure;
  }

  /** The figure, with a run that was put away worked out again. */
  wholeFigure(): Figure {
    if (!this.#figure || !this.element.isConnected) this.#finishSeeking();
    return this.figure();
  }

  status(): wasm.Status {
    return JSON.parse(this.figure().status());
  }

  attributes(withFiles = false): wasm.Attributes {
    return wasm.attributesOf(this.figure(), withFiles);
  }

  say(key: string, blanks?: wasm.Blanks): string {
    return wasm.say(this.lang, key, blanks);
  }

  act(change: Change): void {
    // Asking for the figure reads the attributes, which may start a load.
    const figure = this.#phase === "running" && this.figure();
    if (figure && !this.#loading) change(figure);
    else this.#queue.push(change);
    this.#wake();
  }

  ready(): Promise<void> {
    return new Promise((resolve) => {
      this.#awaiting.push(resolve);
      this.#remeasure();
    });
  }

  fail(message: string): void {
    this.#ownError = message;
    this.#reported.error = null;
    this.#report(message);
  }

  forgetError(): void {
    this.#ownError = this.#reported.error = null;
  }

  setPresenting(on: boolean): void {
    this.presenting = this.frame.classList.toggle("presenting", on);
    this.#remeasure();
  }

  async load(files: Promise<OwnFile[]>, byHand = true): Promise<void> {
    this.#loading = files;
    this.forgetError();
    this.#view.showBusy(true, null);
    try {
      const list = await files;
      // Reading blocks the page, so let the busy sign be painted first.
      const isLarge = list.reduce((sum, { text }) => sum + text.length, 0) > 100_000;
      if (isLarge) await new Promise((resolve) => setTimeout(resolve, 50));
      if (this.#loading === files) this.#useFiles(list, byHand);
    } catch (error) {
      if (this.#loading === files) this.fail(messageOf(error));
    }
    if (this.#loading !== files) return;
    this.#loading = undefined;
    this.#drainQueue();
  }

  tick(elapsedMs: number, budgetMs: number): boolean {
    if (this.#loading || !(this.element.isConnected || this.isAwaited)) return false;
    try {
      return this.#advance(elapsedMs, budgetMs);
    } catch (error) {
      this.#break(error);
      return false;
    }
  }

  #advance(elapsedMs: number, budgetMs: number): boolean {
    const figure = this.figure();
    if (this.#loading) return false;
    if (!this.#isMeasured) this.#measure(figure);
    const isOnScreen = this.#isOnScreen;
    // Off screen, time stands still. The run is worked out and painted once, ready to be seen.
    let wantsMore = figure.frame(isOnScreen ? elapsedMs : 0, budgetMs, isOnScreen);
    const status = this.status();
    if (!isOnScreen) {
      wantsMore = status.busy;
      if (!status.busy && this.#view.width > 0) figure.frame(0, 0, true);
    }
    this.#view.showControls(status, this.#width);
    this.#view.showPicture(status, !wantsMore);
    this.#view.showBusy(status.progress !== null, status.progress);
    this.#report(this.#ownError ?? status.error ?? this.#themeError());
    if (!status.busy) this.#settle(status);
    return wantsMore;
  }

  #settle({ scene, step, playing }: wasm.Status): void {
    const before = { ...this.#reported };
    const state = JSON.stringify(playing ? scene : this.attributes());
    Object.assign(this.#reported, { step, state });
    // Whoever a listener makes wait must wait for the next frame.
    const awaiting = this.#awaiting.splice(0);
    if (step !== (before.step ?? Number(this.element.getAttribute("step"))))
      this.#emit("step", { scene, step });
    if (state !== before.state && !this.isDragging) this.#emit("change", { scene, playing });
    else this.#reported.state = before.state;
    for (const resolve of awaiting) resolve();
  }

  #themeError(): string | null {
    if (THEMES.includes(this.element.getAttribute("theme") || "light")) return null;
    return this.say("error.not_one_of", { name: "theme", allowed: THEMES.join(", ") });
  }

  #report(error: string | null): void {
    this.#view.showError(error);
    const isNew = error !== null && error !== this.#reported.error;
    this.#reported.error = error;
    if (isNew) this.#emit("error", { message: error });
  }

  #emit(name: string, detail: object): void {
    const options = { detail, bubbles: true, composed: true };
    this.element.dispatchEvent(new CustomEvent(`crp-${name}`, options));
  }

  #wake(): void {
    if (this.#phase === "new") this.#start().catch((error) => this.#break(error));
    if (this.#phase === "running") requestFrame(this);
    if (this.#phase === "broken") for (const resolve of this.#awaiting.splice(0)) resolve();
  }

  async #start(): Promise<void> {
    this.#phase = "starting";
    await init();
    const { element } = this;
    const mayBeHalfParsed = document.readyState === "loading" && !element.nextSibling;
    if (mayBeHalfParsed) {
      await new Promise((resolve) => document.addEventListener("readystatechange", resolve));
    }
    this.#phase = "running";
    this.#mutations.observe(element, { attributes: true, childList: true, subtree: true });
    this.#create(this.#hostAttributes());
    if (element.hasAttribute("src") || inlineScripts(element).length > 0) this.#loadFromElement();
    attach(this);
    this.#drainQueue();
  }

  /** The wasm could not start, or it stopped: say so, and show the author's fallback. */
  #break(error: unknown): void {
    this.#phase = "broken";
    this.frame.classList.add("broken");
    this.frame.append(h("slot"));
    this.fail(`crp-viz: ${messageOf(error)}`);
    this.#wake();
  }

  #drainQueue(): void {
    for (const change of this.#queue.splice(0)) this.act(change);
    this.#wake();
  }

  #create(attributes: Record<string, string | undefined>): Figure {
    this.#figure = new Figure(this.#view.canvas);
    // First, as a run's words follow the language, and `autoplay` heeds reduced motion.
    this.#adapt(this.#figure);
    this.#figure.setAttributes(Object.keys(attributes), Object.values(attributes));
    this.#measure(this.#figure);
    if (this.#connection?.signal.aborted) setTimeout(() => this.#release());
    return this.#figure;
  }

  #release(): void {
    if (this.element.isConnected || !this.#figure || this.#phase !== "running") return;
    if (this.isAwaited || this.#loading) return void this.ready().then(() => this.#release());
    this.#stored = { attributes: this.attributes(true), status: this.status() };
    this.#figure.free();
    this.#figure = undefined;
    this.#view.canvas.width = 0;
  }

  #restore(): Figure {
    const { attributes, status } = this.#stored ?? {};
    // The `step` attribute stays the host's, since a loop starts again from there.
    const figure = this.#create({ ...attributes, ...this.#hostAttributes(["step"]) });
    if (status?.ownData) setFiles(figure, this.#files?.list ?? [], false);
    figure.input("step", attributes?.step ?? "0");
    if (status?.playing) figure.play();
    return figure;
  }

  #hostAttributes(names = wasm.attributeNames()): Record<string, string | undefined> {
    const entries = names.map((name) => [name, this.element.getAttribute(name) ?? undefined]);
    return Object.fromEntries(entries);
  }

  #onMutations(records: MutationRecord[]): void {
    if (records.length === 0 || this.#phase !== "running") return;
    const own = records.filter(({ target }) => target === this.element);
    const names = new Set(own.map(({ attributeName }) => attributeName));
    const changed = wasm.attributeNames().filter((name) => names.has(name));
    if (changed.length > 0) {
      this.forgetError();
      const attributes = this.#hostAttributes(names.has("scene") ? undefined : changed);
      this.figure().setAttributes(Object.keys(attributes), Object.values(attributes));
    }
    const isScript = (node: Node) => node instanceof HTMLScriptElement;
    const touchesScript = ({ target, addedNodes, removedNodes }: MutationRecord) =>
      [target, ...addedNodes, ...removedNodes].some(isScript);
    if (names.has("src") || records.some(touchesScript)) this.#loadFromElement();
    else if (names.has("scene")) this.#offerFiles();
    this.#remeasure();
  }

  #loadFromElement(): void {
    const remember = (list: OwnFile[]) => (this.#pagesFiles = list);
    this.load(this.#view.ownData.fromElement().then(remember), false);
  }

  #useFiles(list: OwnFile[], byHand: boolean): void {
    const kind = this.status().input;
    if (kind === null || setFiles(this.figure(), list, byHand))
      this.#files = { list, kind, byHand };
  }

  /** A scene that starts afresh gets the files back, unless it is told of a run on other data. */
  #offerFiles(): void {
    const { list = [], kind, byHand = false } = this.#files ?? {};
    const { input } = this.status();
    const others = byHand ? ["data", "step", "mode"] : ["data"];
    if (list.length === 0 || others.some((name) => this.element.hasAttribute(name))) return;
    if (input !== null && input === (kind ?? input)) this.#useFiles(list, byHand);
  }

  #remeasure(): void {
    this.#isMeasured = false;
    this.#wake();
  }

  #adapt(figure: Figure): void {
    const { element, frame } = this;
    const { languageTag, isDark } = this.#surroundings;
    const theme = element.getAttribute("theme") ?? "";
    this.lang = wasm.languageOf(languageTag) ?? "en";
    this.dark = THEMES.includes(theme) ? theme === "dark" : isDark;
    figure.setEnvironment(this.lang, this.dark, prefersReducedMotion());
    update(frame, { lang: this.lang });
    frame.classList.toggle("dark", this.dark);
    frame.classList.toggle("on-paper", this.dark !== isDark);
  }

  #measure(figure: Figure): void {
    const { element, frame } = this;
    this.#isMeasured = true;
    this.#adapt(figure);
    // The row comes first, since the canvas gets what it leaves.
    this.#width = this.#view.width || this.#width;
    this.#view.showControls(JSON.parse(figure.status()), this.#width);
    const height = this.presenting ? frame.offsetHeight : Number(element.getAttribute("height"));
    const room = height > 0 ? this.#view.roomIn(height) : 0;
    const ratio = this.presenting ? devicePixelRatio : this.#surroundings.pixelRatio;
    figure.resize(this.#width, room, ratio, this.presenting);
    this.#view.showHeight(JSON.parse(figure.status()));
  }

  #finishSeeking(): void {
    while (this.status().busy) this.figure().frame(0, 1000, false);
  }

  /** Printing cannot wait for a frame. */
  #paintNow(): void {
    if (this.#phase !== "running") return;
    this.#finishSeeking();
    this.#isMeasured = false;
    this.tick(0, 0);
  }
}
