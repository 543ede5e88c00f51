// The course: which chapter or teacher's lesson is open, and its place in the address.
import { type Attributes, say } from "../figure.js";
import { fromQuery } from "../links.js";
import { Address } from "../site/address.js";
import type { Site, View } from "../site/view.js";
import { Answers } from "./answers.js";
import { Attempts } from "./attempts.js";
import { Bar } from "./bar.js";
import { type Chapter, chaptersIn, coverIn, linkTo } from "./chapters.js";
import { handIn } from "./hand-in.js";
import { moveOf } from "./keys.js";
import { NotesWindow } from "./notes-window.js";
import { chapterOf, isForLesson, lessonAt } from "./own-lesson.js";
import { cover, onwardFrom, opening, sources, summary } from "./pages.js";
import { Presenting } from "./presenting.js";
import { Reading, type Stop } from "./reading.js";

export class Course implements View {
  readonly #answers = new Answers();
  readonly #address = new Address(
    () => this.#place(),
    () => ({
      attempt: { at: this.#beatId, state: this.#reading.attempt },
      wasPresenting: this.#presenting.isOn,
    }),
  );
  readonly #presenting = new Presenting(() => this.#onPresenting());
  readonly #notes = new NotesWindow((event) => this.#onKey(event));
  readonly #reading: Reading = new Reading({
    onDraw: () => this.#notes.follow(() => this.#reading.stage.figure.facts()),
    onMove: (stop) => this.#onMove(stop),
    onAnswer: ({ number = 0 }, answer) => this.#keep(number, answer),
    onChange: () => {
      this.#pointToLab();
      if (this.#chapter && this.#reading.attempt) this.#address.replace();
    },
  });
  readonly #bar = new Bar(this.#answers, {
    goTo: (beat) => this.#reading.goTo(this.#stopOf(beat)),
    present: () => (this.#presenting.isOn ? this.#presenting.stop() : this.#presenting.start()),
    openNotes: () => {
      this.#notes.open(this.site.lang);
      this.#showNotes();
    },
    clearAnswers: () => {
      this.#answers.clear();
      this.#attempts = new Attempts();
      this.translate();
    },
  });
  readonly bar = this.#bar.node;
  readonly node = this.#reading.node;
  #attempts = new Attempts();
  /** Undefined while the course is not on screen. */
  #chapter?: Chapter;
  /** From 1. The cover is beat 0 of the first chapter. */
  #beat = 0;

  constructor(private readonly site: Site) {
    // Before the figure, whose own arrows would step it.
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
    // A figure that is playing has moved on since the link was last written.
    for (const type of ["pointerdown", "click"]) {
      this.#bar.lab.addEventListener(type, () => this.#pointToLab());
    }
  }

  follow(link?: Element): void {
    const address = fromQuery(location.hash.slice(1));
    const named = this.#chapterAt(address);
    const last = named?.lesson.beats.length ?? 0;
    const beat = Math.min(Math.max(Math.trunc(Number(address.beat)) || 1, 1), last);
    // The beat says where the page is scrolled to.
    history.scrollRestoration = "manual";
    const { attempt, wasPresenting } = history.state ?? {};
    // A lecture goes on after the lab or a reload. Within the course, Back must not undo Esc.
    if (wasPresenting && !this.#chapter) this.#presenting.resume();
    this.#open(named ?? chaptersIn(this.site.lang)[0], beat);
    if (attempt?.state && attempt.at === this.#beatId) {
      this.#reading.resume(attempt.state);
      this.#address.replace();
    }
    if (link) this.#reading.focus();
  }

  translate(): void {
    const chapter = this.#chapter && this.#chapterAt(this.#chapter.address);
    if (chapter) this.#open(chapter, this.#beat);
  }

  writeAddress(): void {
    this.#address.write();
  }

  lasting(): Attributes {
    return {};
  }

  close(): void {
    // First, so that nothing below writes to the address, which is already the next view's.
    this.#chapter = undefined;
    this.#presenting.stop();
    this.#notes.close();
    this.#reading.close();
  }

  /** With the state as it was written, which a teacher may have edited since. */
  get #beatId(): string {
    return JSON.stringify([this.#beat, this.#chapter?.lesson.beats[this.#beat - 1]?.state]);
  }

  #chapterAt(address: Attributes): Chapter | undefined {
    const own = isForLesson(address) && lessonAt(address);
    if (own) return chapterOf(own, this.#answers.seed);
    return chaptersIn(this.site.lang).find(({ name }) => name === address.chapter);
  }

  #open(chapter: Chapter, beat: number): void {
    const { lang } = this.site;
    this.#chapter = chapter;
    const stops: Stop[] = chapter.lesson.beats.map((beat, index) => ({
      beat,
      number: index + 1,
      above: index === 0 ? [opening(lang, chapter)] : [],
      answer: this.#presenting.isOn ? undefined : this.#answers.get(chapter.keys[index]),
    }));
    if (chapter.number === 1) stops.unshift(this.#cover());
    const above = summary(chapter);
    if (above.length > 0) stops.push({ className: "summary", above });
    const homework = () => (this.#presenting.isOn ? [] : handIn(lang, chapter, this.#answers));
    const ending = [...(chapter.own ? homework() : onwardFrom(lang, chapter)), ...sources(chapter)];
    if (ending.length > 0) stops.push({ className: "ending", above: ending });
    this.#bar.showChapter(lang, chapter, this.#presenting.isOn);
    // A lecture must go as it was rehearsed.
    const attempts = this.#presenting.isOn ? undefined : this.#attempts;
    this.#reading.open(lang, stops, chapter.terms, this.#stopOf(beat), attempts);
  }

  #cover(): Stop {
    const { lang } = this.site;
    const lesson = coverIn(lang);
    const start = () => this.#move(1);
    const above = cover(lang, lesson, start, this.#answers.place);
    return { className: "cover", above, beat: lesson.beats[0], number: 0 };
  }

  #stopOf(beat: number): number {
    return this.#chapter?.number === 1 ? beat : beat - 1;
  }

  #place(): Attributes {
    const place = this.#beat > 0 ? fromQuery(linkTo(this.#chapter, this.#beat).slice(1)) : {};
    return { ...place, ...this.site.choices };
  }

  #onMove({ number }: Stop): void {
    const { lang } = this.site;
    const { lesson, own } = this.#chapter as Chapter;
    this.#beat = number ?? lesson.beats.length;
    document.title = `${this.#beat > 0 ? lesson.title : say(lang, "course.name")} · crp-viz`;
    this.#bar.showBeat(this.#beat);
    this.#pointToLab();
    this.#address.replace();
    this.#showNotes();
    if (this.#beat > 0 && !own) this.#answers.place = linkTo(this.#chapter, this.#beat);
  }

  #showNotes(): void {
    if (!this.#chapter?.own) return void this.#notes.close();
    this.#notes.show(this.site.lang, this.#chapter.lesson.beats, this.#beat);
    const { stage } = this.#reading;
    if (stage.hasArrived) this.#notes.follow(() => stage.figure.facts());
  }

  /** A class's answers are not the lecturer's. */
  #keep(beat: number, answer: number): void {
    if (this.#chapter && !this.#presenting.isOn)
      this.#answers.set(this.#chapter.keys[beat - 1], answer);
  }

  #pointToLab(): void {
    this.#bar.lab.href = this.#reading.stage.linkToLab;
  }

  /** Questions are asked afresh for a class, and the reader's own answers return afterwards. */
  #onPresenting(): void {
    if (!this.#chapter) return;
    this.translate();
    this.#reading.focus();
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.#chapter || this.#bar.isOpen) return;
    if (event.key === "Escape") this.#presenting.stop();
    const by = moveOf(event);
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    this.#move(by);
  }

  #move(by: 1 | -1): void {
    if (this.#reading.move(by, this.#presenting.isOn) || this.#chapter?.own) return;
    const next = chaptersIn(this.site.lang).find(
      ({ number }) => number - by === this.#chapter?.number,
    );
    if (!next) return;
    this.site.go(linkTo(next, by > 0 ? 1 : next.lesson.beats.length));
    this.#reading.focus();
  }
}
