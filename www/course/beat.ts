// One beat's text, with its question or task.
import { h, update } from "../dom.js";
import type { Attributes, Facts } from "../figure.js";
import { isMet } from "../lesson/conditions.js";
import type { Term } from "../lesson/glossary.js";
import { SHOWN, solvedStateOf } from "../lesson/homework.js";
import { Passage } from "../lesson/passage.js";
import { endOf, isOn } from "../lesson/states.js";
import { isCloseTo, solutionOf } from "../lesson/tolerance.js";
import type { Beat, Choice } from "../lesson/types.js";
import { NumberBox } from "./number-box.js";

/** What a beat asks of the page that it is on. */
export interface BeatHost {
  say(key: string): string;
  /** Makes this the current beat, and shows the state. */
  show(beat: BeatView, state: Attributes): void;
  setPlaying(isPlaying: boolean): void;
  rehearse(state: Attributes, done: (facts?: Facts) => void): void;
  /** Keeps an answer, and has its reply read out. */
  answered(beat: BeatView, answer: number): void;
}

export class BeatView {
  readonly node = h("div", { className: "beat" });
  /** The text, and a question's choices. */
  readonly #asking: Passage[] = [];
  /** The replies, and the text that follows an answer. */
  readonly #telling: Passage[] = [];
  readonly #choices: HTMLButtonElement[] = [];
  /** They lie on top of each other, so that showing one moves nothing. */
  readonly #replies: HTMLElement[] = [];
  readonly #replay = h("button", { className: "quiet replay" });
  readonly #showMe = h("button", { className: "quiet show-me" });
  #box?: NumberBox;
  /** The choice that was made, or 0 for a task that is met and a number that is right. */
  #answer?: number;
  /** The last number that she checked. */
  #given?: number;
  #meetsTask = false;
  #isPlaying = false;
  /** She stopped the run herself, so it can go on from there. */
  #isPaused = false;
  /** The figure's own numbers, which a rehearsal's must not replace. */
  readonly #live = new Map<Passage[], Facts>();
  readonly #rehearsed = new Map<Passage[], Facts | undefined>();

  constructor(
    readonly beat: Beat,
    private readonly terms: Term[],
    private readonly host: BeatHost,
    answer?: number,
  ) {
    const { title, heading, text, question, task, number } = beat;
    if (title) this.node.append(h("h2", {}, ...this.#write(heading, this.#asking, [])));
    this.node.append(...this.#write(text, this.#asking));
    if (question) this.#addQuestion(question);
    if (task) this.#addTask();
    if (number) this.#addNumber(number.hint);
    const plays = [beat.state, beat.answer?.state ?? {}].some((state) => isOn(state, "autoplay"));
    this.#replay.onclick = () => this.#playOrPause();
    this.node.append(h("div", { className: "replies" }, ...this.#replies, plays && this.#replay));
    this.#showAnswer(!number && answer !== undefined && this.#replies[answer] ? answer : undefined);
    this.#given = answer;
    this.recount();
  }

  /** What the figure shows as the beat opens. Once it is answered, that is what the reply speaks of. */
  get state(): Attributes {
    const { state, answer } = this.beat;
    return answer && this.#answer !== undefined ? answer.state : state;
  }

  get isUnanswered(): boolean {
    return !!(this.beat.question || this.beat.number) && this.#answer === undefined;
  }

  /** She met the task and then dragged on, so its text no longer tells of the figure. */
  get hasStrayed(): boolean {
    return !!this.beat.task && this.#answer !== undefined && !this.#meetsTask;
  }

  get needsFacts(): boolean {
    // The number is asked of the state as it was written, whatever the reader tries.
    if (this.beat.number) return false;
    const passages = [...this.#asking, ...this.#telling];
    return !!this.beat.task || passages.some(({ hasNumbers }) => hasNumbers);
  }

  get reply(): string {
    return this.#replies[this.#answer ?? -1]?.textContent ?? "";
  }

  /** Shows a question's right answer, without counting it as the reader's. */
  reveal(): void {
    this.#choose(this.beat.question?.findIndex(({ isRight }) => isRight) ?? 0);
    const { number } = this.beat;
    if (!number) return;
    this.host.rehearse(solvedStateOf(this.beat), (facts) =>
      this.#box?.show(solutionOf(number, facts), facts && true),
    );
  }

  /** Takes the numbers of the figure, which is showing this beat. */
  follow(facts: Facts, isDragging: boolean): void {
    const { question, task, answer } = this.beat;
    const isRevealed = !!question && this.#answer !== undefined;
    // A question stays as it was asked.
    if (!isRevealed || !answer) this.#fill(this.#asking, facts);
    // What is said of a task that is met must stay true when the reader drags on.
    this.#meetsTask = !!task && isMet(task, facts);
    if (isRevealed || this.#meetsTask) this.#fill(this.#telling, facts);
    // A drag that only passes over the answer is told so, but does not count.
    this.node.classList.toggle("on-target", this.#meetsTask && isDragging);
    if (this.#meetsTask && !isDragging && this.#answer === undefined) {
      this.#showAnswer(0);
      this.host.answered(this, 0);
    }
  }

  /** Works out its numbers and its verdict, which may have waited for their data. */
  recount(): void {
    if (this.#given !== undefined) this.#judge(this.#given, () => this.#showAnswer(0));
    this.rest();
  }

  /** Takes the numbers that the figure would have, since it is showing something else. */
  rest(): void {
    const { state, answer } = this.beat;
    this.#live.clear();
    this.#isPaused = false;
    this.node.classList.remove("on-target");
    this.showPlaying(false);
    this.#rehearse(this.#asking, state);
    this.#rehearse(this.#telling, answer?.state ?? state);
  }

  showPlaying(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    const stopped = this.#isPaused ? "course.play_on" : "course.replay";
    const textContent = this.host.say(isPlaying ? "shell.pause" : stopped);
    update(this.#replay, { textContent, disabled: !isOn(this.state, "autoplay") });
  }

  #playOrPause(): void {
    const isMidway = this.#isPlaying || this.#isPaused;
    this.#isPaused = this.#isPlaying;
    if (isMidway) this.host.setPlaying(!this.#isPlaying);
    else this.host.show(this, this.state);
  }

  #fill(passages: Passage[], facts: Facts): void {
    this.#live.set(passages, facts);
    this.#showNumbers(passages);
  }

  #showNumbers(passages: Passage[]): void {
    const end = this.#rehearsed.get(passages);
    const now = this.#live.get(passages) ?? end;
    for (const passage of passages) passage.fillAt({ now, end });
  }

  #rehearse(passages: Passage[], state: Attributes): void {
    if (!passages.some(({ hasNumbers }) => hasNumbers)) return;
    this.host.rehearse(endOf(state), (facts) => {
      this.#rehearsed.set(passages, facts);
      this.#showNumbers(passages);
    });
  }

  #write(prose: Beat["text"], group: Passage[], terms = this.terms): Node[] {
    const passage = new Passage(prose, terms);
    group.push(passage);
    return passage.nodes;
  }

  #addReply(prose: Beat["text"], isRight: boolean, verdict: string): void {
    const words = this.#write([...prose, ...(this.beat.answer?.text ?? [])], this.#telling);
    const unseen = h("span", { className: "unseen" }, `${this.host.say(verdict)} `);
    const className = `reply ${isRight ? "right" : "wrong"}`;
    this.#replies.push(h("div", { className }, unseen, ...words));
  }

  #addQuestion(choices: Choice[]): void {
    choices.forEach(({ label, isRight, reply }, index) => {
      const onclick = () => {
        this.#choose(index);
        this.host.answered(this, index);
      };
      const words = h("span", {}, ...this.#write(label, this.#asking, []));
      this.#choices.push(h("button", { className: isRight ? "right" : "wrong", onclick }, words));
      this.#addReply(reply, isRight, isRight ? "course.right" : "course.wrong");
    });
    const ariaLabel = this.host.say("course.choices");
    this.node.append(
      h("div", { className: "choices", role: "group", ariaLabel }, ...this.#choices),
    );
  }

  #addTask(): void {
    const { answer } = this.beat;
    const status = (key: string) => h("span", { className: key }, this.host.say(`course.${key}`));
    this.#showMe.textContent = this.host.say("course.show_me");
    this.#showMe.onclick = () => {
      if (this.#answer === undefined) this.host.answered(this, SHOWN);
      if (answer) this.host.show(this, answer.state);
    };
    const parts = [status("to_do"), status("done"), !!answer && this.#showMe];
    this.node.append(h("div", { className: "task" }, ...parts));
    this.#addReply([], true, "course.done");
    this.#replies[0].classList.toggle("unseen", !answer?.text.length);
  }

  #addNumber(hint: Beat["text"]): void {
    const onAnswer = (given: number) => {
      if (this.#answer !== undefined) return;
      this.#given = given;
      this.host.answered(this, given);
      this.#judge(given, () => this.#choose(0));
    };
    const say = (key: string) => this.host.say(key);
    this.#box = new NumberBox(say, this.#write(hint, this.#asking), onAnswer);
    this.node.append(this.#box.node);
    this.#addReply([], true, "course.right");
    this.#replies[0].classList.toggle("unseen", !this.beat.answer?.text.length);
  }

  #judge(given: number, onRight: () => void): void {
    const { number } = this.beat;
    if (!number) return;
    this.host.rehearse(solvedStateOf(this.beat), (facts) => {
      const isRight = facts && isCloseTo(number, given, facts);
      this.#box?.show(`${given}`, isRight);
      if (isRight) onRight();
    });
  }

  #choose(index: number): void {
    const isFirst = this.#answer === undefined;
    this.#showAnswer(Math.max(index, 0));
    // A change of mind gets its reply, and leaves the figure as it is.
    if (!isFirst) return;
    this.host.show(this, this.state);
    this.rest();
  }

  #showAnswer(answer?: number): void {
    this.#answer = answer;
    this.node.classList.toggle("answered", answer !== undefined);
    this.node.classList.toggle("open", answer === undefined && this.#replies.length > 0);
    this.#replies.forEach((reply, index) => {
      reply.classList.toggle("shown", index === answer);
      this.#choices[index]?.setAttribute("aria-pressed", `${index === answer}`);
    });
  }
}
