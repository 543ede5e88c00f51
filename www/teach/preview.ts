// The words of the beat that is being written, as its readers will see them.
import { type BeatHost, BeatView } from "../course/beat.js";
import { Rehearsal } from "../course/rehearsal.js";
import { Words } from "../course/words.js";
import { h } from "../dom.js";
import { type Attributes, type Facts, say } from "../figure.js";
import { termsDefinedIn } from "../lesson/glossary.js";
import { Passage } from "../lesson/passage.js";
import { endOf } from "../lesson/states.js";
import type { Lesson } from "../lesson/types.js";
import type { Desk } from "./page.js";
import type { Workbench } from "./workbench.js";

export class Preview implements BeatHost {
  readonly node = h("div", { className: "lesson preview current", tabIndex: 0, role: "region" });
  readonly #words: Words;
  readonly meaning: HTMLElement;
  readonly #rehearsal: Rehearsal;

  constructor(
    private readonly desk: Desk,
    private readonly bench: Workbench,
  ) {
    this.node.ariaLabel = desk.say("preview");
    this.#words = new Words(this.node, bench.figure);
    this.meaning = this.#words.meaning;
    this.#rehearsal = new Rehearsal(() => bench.isReady);
    bench.figure.addEventListener("crp-draw", () => this.#words.colour(this.node));
  }

  showBeat({ beats }: Lesson, index: number): void {
    this.close();
    const beat = beats[index];
    if (!beat) return void this.node.replaceChildren(h("p", {}, this.desk.say("first_steps")));
    const view = new BeatView(beat, termsDefinedIn(beats.slice(0, index)), this);
    const notes = new Passage(beat.notes);
    if (notes.hasNumbers) this.rehearse(endOf(beat.state), (facts) => notes.fill(facts));
    const heading = h("b", {}, this.desk.say("notes"));
    const aside = h("aside", { hidden: beat.notes.length === 0 }, heading, ...notes.nodes);
    this.node.replaceChildren(view.node, aside);
    if (this.bench.isReady) this.#words.colour(this.node);
  }

  close(): void {
    this.#rehearsal.cancel();
    this.#words.release();
  }

  say(key: string): string {
    return say(this.desk.lang, key);
  }

  rehearse(state: Attributes, done: (facts?: Facts) => void): void {
    this.#rehearsal.ask(state, this.desk.lang, done);
  }

  // The figure is the teacher's to set up, so trying a question here leaves it alone.
  show(): void {}
  setPlaying(): void {}
  answered(): void {}
}
