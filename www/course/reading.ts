// One lesson on screen: its beats in a column, and the figure showing the current one.
import { h, update } from "../dom.js";
import { type Attributes, type Facts, say } from "../figure.js";
import { type Term, termsDefinedIn } from "../lesson/glossary.js";
import { isOn } from "../lesson/states.js";
import type { Beat } from "../lesson/types.js";
import type { Attempts } from "./attempts.js";
import { type BeatHost, BeatView } from "./beat.js";
import { setTabbable } from "./keys.js";
import { Rehearsal } from "./rehearsal.js";
import { Scroller } from "./scroller.js";
import { Stage } from "./stage.js";
import { Words } from "./words.js";

/** A place that the reader can stop at. Without a beat, the figure stays as the last one left it. */
export interface Stop {
  className?: string;
  /** Stands above the beat's text. */
  above?: Node[];
  beat?: Beat;
  /** The beat's, from 1. */
  number?: number;
  /** What the reader answered before. */
  answer?: number;
}

interface Listener {
  onMove(stop: Stop): void;
  onAnswer(stop: Stop, answer: number): void;
  /** The figure has come to rest on something new. */
  onChange(): void;
  onDraw(): void;
}

export class Reading implements BeatHost {
  readonly stage = new Stage(() => this.#recount());
  readonly #text = h("div", { className: "text" });
  readonly #voice = h("p", { className: "unseen", ariaLive: "polite" });
  readonly #words = new Words(this.#text, this.stage.figure);
  readonly node = h(
    "div",
    { className: "lesson" },
    this.#text,
    this.stage.node,
    this.#voice,
    this.#words.meaning,
  );
  readonly #rehearsal = new Rehearsal(() => this.stage.hasArrived);
  readonly #scroller = new Scroller((index) => this.#arrive(index));
  #stops: (Stop & { node: HTMLElement; view?: BeatView })[] = [];
  #index = -1;
  #current?: BeatView;
  /** Its reply waits to be read out until the figure, and so its numbers, have come to rest. */
  #unspoken?: BeatView;
  #isPlaying = false;
  /** In the current beat. Counted here, since a quick click comes before the figure has moved. */
  #stepsTaken = 0;
  #attempts?: Attempts;
  /** Whether the reader has had a hand in the current beat's figure. */
  #isTried = false;
  #isDragging = false;
  #lang = "en";
  #session?: AbortController;

  constructor(private readonly listener: Listener) {
    const { figure } = this.stage;
    figure.addEventListener("crp-draw", () => this.#followFigure());
    figure.addEventListener("crp-change", ({ detail }) => {
      this.#isPlaying = detail.playing;
      listener.onChange();
    });
    for (const type of ["pointerdown", "keydown", "input"]) {
      figure.addEventListener(type, () => (this.#isTried = true), { capture: true });
    }
    figure.addEventListener("pointerdown", () => (this.#isDragging = true), { capture: true });
    for (const type of ["pointerup", "pointercancel", "keydown"]) {
      addEventListener(type, () => this.#letGo());
    }
    // A screen reader's cursor takes the figure along.
    this.#text.addEventListener("focusin", ({ target }) => {
      const index = this.#stops.findIndex(({ node }) => node.contains(target as Node));
      if (index !== this.#index && (target as Element).matches(":focus-visible")) this.goTo(index);
    });
    this.#text.addEventListener("click", ({ target }) => {
      const index = this.#stops.findIndex(({ node }) => node.contains(target as Node));
      const isPlain = !(target as Element).closest("a, button") && getSelection()?.isCollapsed;
      if (index >= 0 && index !== this.#index && isPlain) this.goTo(index);
    });
  }

  get index(): number {
    return this.#index;
  }

  /** Where the reader has taken the figure, in a beat that asks her to try things. */
  get attempt(): Attributes | undefined {
    const view = this.#current;
    return view?.beat.task || view?.state.controls ? this.stage.state : undefined;
  }

  resume(attempt: Attributes): void {
    this.#isTried = true;
    this.#showState(attempt);
  }

  /** `terms` were explained before this lesson. Without `attempts`, a beat always opens afresh. */
  open(lang: string, stops: Stop[], terms: Term[], index: number, attempts?: Attempts): void {
    this.#end();
    [this.#lang, this.#attempts] = [lang, attempts];
    const known = [...terms];
    this.#stops = stops.map((stop) => {
      const { beat, number, className = "", above = [], answer } = stop;
      const view = beat && new BeatView(beat, [...known], this, answer);
      if (beat) known.push(...termsDefinedIn([beat]));
      if (view && number) view.node.dataset.beat = `${number}`;
      const properties = { className: `stop ${className}`, tabIndex: -1 };
      return { ...stop, view, node: h("div", properties, ...above, view?.node ?? false) };
    });
    const nodes = this.#stops.map(({ node }) => node);
    this.#text.replaceChildren(...nodes);
    for (const node of nodes) setTabbable(node, false);
    this.#session = new AbortController();
    this.#scroller.watch(nodes, this.#session.signal);
    this.goTo(index, false);
  }

  close(): void {
    this.#end();
    this.stage.clear();
  }

  goTo(index: number, isSmooth = true): void {
    if (index !== this.#index) this.#arrive(index);
    this.#scroller.goTo(index, isSmooth);
  }

  /** So that a screen reader reads the current stop, and Tab goes on from it. */
  focus(): void {
    this.#stops[this.#index].node.focus({ preventScroll: true });
  }

  /** One press of an arrow or a clicker. False if there is no stop that way. */
  move(by: 1 | -1, reveals: boolean): boolean {
    const { view } = this.#stops[this.#index];
    if (view && by > 0 && reveals && view.isUnanswered) view.reveal();
    else if (view && this.#hasStep(view.state, by)) this.#step(view.state, by);
    else if (!this.#scroller.scrollWithin(by)) {
      if (!this.#stops[this.#index + by]) return false;
      this.goTo(this.#index + by);
      this.focus();
    }
    return true;
  }

  say(key: string): string {
    return say(this.#lang, key);
  }

  show(view: BeatView, state: Attributes): void {
    const index = this.#stops.findIndex((stop) => stop.view === view);
    if (index !== this.#index) this.goTo(index);
    this.#stepsTaken = 0;
    this.#showState(state);
  }

  setPlaying(isPlaying: boolean): void {
    if (isPlaying) this.stage.figure.play();
    else this.stage.figure.pause();
  }

  rehearse(state: Attributes, done: (facts?: Facts) => void): void {
    this.#rehearsal.ask(state, this.#lang, (facts) => {
      done(facts);
      // A number may say which mark a word names.
      if (this.#current && this.stage.hasArrived) this.#words.colour(this.#current.node);
    });
  }

  answered(view: BeatView, answer: number): void {
    const stop = this.#stops.find((stop) => stop.view === view);
    if (stop) this.listener.onAnswer(stop, answer);
    this.#unspoken = view;
    this.#speak();
  }

  #keepAttempt(): void {
    const view = this.#current;
    if (view && this.#isTried)
      this.#attempts?.set(view.beat, view.hasStrayed ? undefined : this.attempt);
    this.#isTried = false;
  }

  #end(): void {
    this.#keepAttempt();
    this.#session?.abort();
    this.#rehearsal.cancel();
    this.#words.release();
    [this.#index, this.#current] = [-1, undefined];
  }

  /** A state that has `until` and does not play by itself is taken a step at a time. */
  #hasStep(state: Attributes, by: 1 | -1): boolean {
    if (!state.until || isOn(state, "autoplay")) return false;
    const taken = this.#stepsTaken + by;
    return taken >= 0 && taken <= Number(state.until) - Number(state.step ?? 0);
  }

  #step(state: Attributes, by: 1 | -1): void {
    this.#stepsTaken += by;
    const step = Number(state.step ?? 0) + this.#stepsTaken;
    const played = { step: `${step - 1}`, until: `${step}`, autoplay: "" };
    this.#showState({ ...state, ...(by > 0 ? played : { step: `${step}` }) });
  }

  #arrive(index: number): void {
    // Tab leads through this stop alone and on to the figure, which another stop would replace.
    if (this.#index >= 0) setTabbable(this.#stops[this.#index].node, false);
    setTabbable(this.#stops[index].node, true);
    this.#index = index;
    this.#words.release();
    const view = this.#stops.findLast((stop, at) => at <= index && stop.view)?.view;
    this.#stops.forEach((stop, at) => {
      stop.node.classList.toggle("current", at === index);
      const isCurrentBeat = stop.view === view && !!stop.number;
      if (stop.view) update(stop.view.node, { ariaCurrent: isCurrentBeat ? "step" : null });
    });
    if (view && view !== this.#current) {
      this.#keepAttempt();
      this.#current?.rest();
      [this.#current, this.#stepsTaken] = [view, 0];
      const attempt = this.#attempts?.get(view.beat);
      if (attempt) this.resume(attempt);
      else this.#showState(view.state);
    }
    this.listener.onMove(this.#stops[index]);
  }

  async #showState(state: Attributes): Promise<void> {
    await this.stage.show(state);
    this.#followFigure();
  }

  #recount(): void {
    for (const { view } of this.#stops) view?.recount();
    this.#followFigure();
  }

  /** A key does so too, since a menu that a press opens keeps the release to itself. */
  #letGo(): void {
    if (!this.#isDragging) return;
    this.#isDragging = false;
    this.#followFigure();
  }

  #followFigure(): void {
    if (!this.#current || !this.stage.hasArrived) return;
    if (this.#current.needsFacts && !this.stage.lacksData)
      this.#current.follow(this.stage.figure.facts(), this.#isDragging);
    this.#current.showPlaying(this.#isPlaying);
    this.#words.colour(this.#current.node);
    this.#speak();
    this.listener.onDraw();
  }

  #speak(): void {
    if (this.#unspoken !== this.#current || this.#isPlaying || !this.stage.hasArrived) return;
    this.#voice.textContent = this.#unspoken?.reply ?? "";
    this.#unspoken = undefined;
  }
}
