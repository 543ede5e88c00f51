// Writing a lesson: its Markdown and a preview, beside the figure of the beat that has the caret.
import { Answers } from "../course/answers.js";
import { LONGEST_LESSON } from "../course/own-lesson.js";
import { h, update } from "../dom.js";
import { type Attributes, say } from "../figure.js";
import { isExercise, withSeed } from "../lesson/homework.js";
import { parseLesson } from "../lesson/parse.js";
import type { Lesson, Mistake } from "../lesson/types.js";
import * as store from "../share/lesson-store.js";
import { asMarkdown } from "../share/list-format.js";
import * as edits from "./beat-edits.js";
import { keepDataOf } from "./lesson-files.js";
import { type Desk, type Page, tool } from "./page.js";
import { Preview } from "./preview.js";
import { Proofreader } from "./proofreader.js";
import { Source } from "./source.js";
import { controlsForTask, TEMPLATES, type Template, template } from "./templates.js";
import { Workbench } from "./workbench.js";

/** How long the keys must rest before the lesson is read again. */
const PAUSE_MS = 120;
const FIRST_STATE = { scene: "restaurant", seed: "7", step: "12", panels: "room,bar,sentence" };

export class Editor implements Page {
  readonly node: HTMLElement;
  readonly #seed = new Answers().seed;
  readonly #source = new Source();
  readonly #bench: Workbench;
  readonly #preview: Preview;
  readonly #proofreader: Proofreader;
  readonly #mistakes = h("ul", { className: "mistakes", ariaLive: "polite" });
  readonly #warning = h("p", { className: "fault", role: "alert" });
  readonly #place = h("output");
  readonly #unused = h("small", { className: "unused", role: "status" });
  readonly #facts = h("select");
  /** Each with whether it can be used now. */
  readonly #buttons = new Map<HTMLButtonElement, () => boolean>();
  readonly #open = new AbortController();
  /** Of all the data that the lesson has named, which undo may yet bring back. */
  readonly #dataKeys = new Set<string>();
  #read = { text: "", lesson: parseLesson("") };
  #index = -1;
  #timer = 0;

  constructor(
    private readonly desk: Desk,
    private readonly id: string,
    private readonly resumed: { beat?: number; draft?: Attributes },
  ) {
    this.#bench = new Workbench(desk, this.#seed, () => this.#onFigure());
    this.#preview = new Preview(desk, this.#bench);
    this.#proofreader = new Proofreader(desk.lang, (...found) => this.#showMistakes(...found));
    const box = this.#source.node;
    box.ariaLabel = desk.say("source");
    box.oninput = () => this.#onInput();
    const words = [this.#beatTools(), box, this.#warning, this.#mistakes, this.#preview.node];
    const options = h("div", { className: "tools" }, ...this.#bench.options);
    this.node = h(
      "div",
      { className: "editor" },
      h("h1", { className: "unseen" }, desk.say("tool.write")),
      h("section", {}, ...words),
      h("section", {}, this.#stateTools(), options, this.#bench.figure),
      this.#preview.meaning,
    );
  }

  start(): void {
    const { signal } = this.#open;
    const { beat, draft } = this.resumed;
    const isOurs = ({ key }: StorageEvent) => key === store.storageKeyOf(this.id);
    addEventListener("storage", (event) => isOurs(event) && this.#load(), { signal });
    document.addEventListener("selectionchange", () => this.#refreshSoon(), { signal });
    this.#bench.show(draft ?? FIRST_STATE, !!draft);
    this.#load(beat);
    if (this.#index > 0) this.#source.goTo(this.#source.caretLine);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#open.abort();
    this.#preview.close();
    this.#proofreader.close();
    store.dropUnusedFiles(this.#dataKeys);
  }

  get #lesson(): Lesson {
    return this.#read.lesson;
  }

  /** If another tab has removed the lesson, it stays here, and the next key brings it back. */
  #load(beat = this.#index + 1): void {
    const box = this.#source.node;
    box.value = asMarkdown(store.storedLesson(this.id)) || box.value;
    const line = parseLesson(box.value).beats[beat - 1]?.line ?? 1;
    this.#source.placeCaret(line);
    this.#refresh();
  }

  #onInput(): void {
    const { text } = this.#source;
    store.storeLesson(this.id, text);
    const isTooLong = new Blob([text]).size > LONGEST_LESSON;
    const fault = isTooLong ? "too_long" : !store.isKept(this.id) && "not_kept";
    const kilobytes = LONGEST_LESSON / 1000;
    this.#warning.textContent = fault ? this.desk.say(fault, { kilobytes }) : "";
    this.#refreshSoon();
  }

  #refreshSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#refresh(), PAUSE_MS);
  }

  #refresh(): void {
    const { text, caretLine } = this.#source;
    const isNew = text !== this.#read.text;
    if (isNew) this.#read = { text, lesson: parseLesson(text) };
    const { beats } = this.#lesson;
    const above = beats.findLastIndex(({ line }) => line <= caretLine);
    const index = Math.min(Math.max(above, 0), beats.length - 1);
    if (!isNew && index === this.#index) return;
    this.#index = index;
    const seeded = withSeed(this.#lesson, this.#seed);
    this.#preview.showBeat(seeded, index);
    if (isNew) this.#proofread();
    const known = this.#dataKeys.size;
    for (const { state } of beats) if (state.files) this.#dataKeys.add(state.files);
    // A beat that is pasted may name data that is only in memory.
    if (this.#dataKeys.size > known) this.#keepData();
    // A figure that she has set up stays until she uses it or lets it go.
    const state = beats[index]?.state;
    if (state && !this.#bench.hasDraft && !this.#bench.isShowing(state)) this.#bench.show(state);
    this.#showTools();
  }

  #proofread(): void {
    const lesson = withSeed(this.#lesson, this.#seed);
    // A lesson that is only begun has no beat, and the preview says what to do.
    const isBegun = !this.#source.text.includes("crp-viz");
    this.#proofreader.check(isBegun ? { ...lesson, mistakes: [] } : lesson);
  }

  #onFigure(): void {
    if (this.#open.signal.aborted || !this.#bench.isReady) return;
    const facts = Object.entries(this.#bench.figure.facts());
    const options = facts.map(([name, fact]) => new Option(`${name} = ${fact?.text}`, name));
    this.#facts.replaceChildren(new Option(this.desk.say("insert.fact"), ""), ...options);
    this.#showTools();
    const { files } = this.#bench.state;
    if (files && this.#mistakes.querySelector(".data"))
      this.#keepData().then(() => this.#proofread());
  }

  async #keepData(): Promise<void> {
    if (!(await keepDataOf(this.#source.text)))
      this.#warning.textContent = this.desk.say("not_kept");
  }

  #showTools(): void {
    const [beat, all] = [this.#index + 1, this.#lesson.beats.length];
    this.#place.value = all > 0 ? this.desk.say("place", { beat, all }) : "";
    for (const [button, isUsable] of this.#buttons) update(button, { disabled: !isUsable() });
    if (!this.#bench.isReady) return;
    const isUnused = all > 0 && this.#bench.hasDraft;
    update(this.#unused, { textContent: isUnused ? this.desk.say("unused") : "" });
    this.desk.remember({ beat, draft: this.#bench.hasDraft ? this.#bench.state : undefined });
  }

  #showMistakes(mistakes: Mistake[], areAll: boolean): void {
    this.#mistakes.ariaBusy = `${!areAll}`;
    // Those that are shown may be found again, and must not flicker.
    if (!areAll && mistakes.length <= this.#mistakes.childElementCount) return;
    const item = ({ line, key, blanks }: Mistake) => {
      const where = tool(this.desk.say("line", { line }), () => this.#source.goTo(line), "quiet");
      const what = say(this.desk.lang, `lesson.mistake.${key}`, blanks);
      return h("li", { className: key }, where, " ", what);
    };
    this.#mistakes.replaceChildren(...mistakes.map(item));
  }

  #button(key: string, applies: () => boolean, act: () => void, look?: string): HTMLElement {
    // To rewrite a block that is not closed would turn the prose after it into a state.
    const isUsable = () =>
      applies() && !this.#lesson.mistakes.some(({ key }) => key === "unclosed");
    const onclick = () => {
      // The caret may have only just moved.
      this.#refresh();
      if (isUsable()) act();
    };
    const button = tool(this.desk.say(key), onclick, look);
    this.#buttons.set(button, isUsable);
    return button;
  }

  /** Leaves the caret in the beat at `index`, on `selected` if that is given. */
  #edit(markdown: string, index: number, selected?: string): void {
    this.#source.replace(markdown);
    this.#source.goTo(parseLesson(markdown).beats[index]?.line ?? 1, selected);
    this.#refresh();
  }

  #beatTools(): HTMLElement {
    const beat = () => this.#lesson.beats[this.#index];
    const mover = (key: string, by: number) => {
      const to = () => this.#index + by;
      const move = () =>
        this.#edit(edits.withBeatMoved(this.#source.text, this.#index, to()), to());
      return this.#button(key, () => !!beat() && !!this.#lesson.beats[to()], move, "quiet");
    };
    const remove = () =>
      this.#edit(edits.withoutBeat(this.#source.text, this.#index), Math.max(this.#index - 1, 0));
    const inserter = (name: Template) => {
      const isUsable = () => !!beat() && (name === "notes" || !isExercise(beat()));
      return this.#button(`insert.${name}`, isUsable, () => this.#insert(name));
    };
    this.#facts.ariaLabel = this.desk.say("insert.fact");
    this.#facts.onchange = () => {
      const name = this.#facts.value;
      this.#facts.value = "";
      if (name) this.#source.type(`{{${name}}}`);
    };
    const moves = [mover("up", -1), mover("down", 1)];
    const removal = this.#button("remove", () => !!beat(), remove, "quiet");
    return h(
      "div",
      {},
      h("div", { className: "tools" }, this.#place, ...moves, removal),
      h("div", { className: "tools" }, ...TEMPLATES.map(inserter), this.#facts),
    );
  }

  #insert(name: Template): void {
    const { text, selected } = template(name, this.desk, this.#bench.figure.facts());
    const { state } = this.#lesson.beats[this.#index];
    const offered = name === "task" ? controlsForTask(state) : {};
    const markdown = edits.withTextAdded(this.#source.text, this.#index, text, offered);
    this.#edit(markdown, this.#index, selected);
  }

  #stateTools(): HTMLElement {
    const bench = this.#bench;
    /** Writes the figure's state into the lesson, as the beat at `index`. */
    const take = (index: number, write: (state: Attributes) => string, selected?: string) => {
      bench.figure.pause();
      const { state } = bench;
      bench.show(state);
      this.#edit(write(state), index, selected);
      this.#keepData();
    };
    const add = () => {
      const [at, words] = [this.#index + 1, this.desk.say("template.text")];
      take(at, (state) => edits.withBeat(this.#source.text, at, state, words), words);
    };
    const replace = () =>
      take(this.#index, (state) => edits.withState(this.#source.text, this.#index, state));
    const revert = () => bench.show(this.#lesson.beats[this.#index].state);
    const differs = () => this.#index >= 0 && bench.isReady && bench.hasDraft;
    return h(
      "div",
      { className: "tools" },
      this.#button("add_beat", () => bench.isReady, add, "onward"),
      this.#button("update_beat", differs, replace),
      this.#button("show_beat", differs, revert),
      this.#unused,
    );
  }
}
