// The course's one figure, which goes from state to state without a jump.
import { h, prefersReducedMotion } from "../dom.js";
import { type Attributes, attributeNames } from "../figure.js";
import { endOf, isOn, without } from "../lesson/states.js";
import { FRAMING, fromFragment, replaceAttributes, runOf, toFragment } from "../links.js";
import { holdFiles } from "../share/saved-files.js";
import { FALLBACK } from "../site/view.js";
import { filesOf } from "./offstage.js";

const DISSOLVE_MS = 380;
/** The figure eases a change of these by itself. */
const EASED = [
  ...[...FRAMING, "hide", "highlight", "alpha"],
  ...["v", "held", "guess", "speed", "until", "autoplay"],
];
/** How a beat frames, lights and paces its figure, which the lab does in its own way. */
const STAGING = [...FRAMING, "hide", "highlight", "until", "autoplay", "loop", "speed"];

/** Whether the figure can move from one state to the other. If not, the picture dissolves. */
function eases(before: Attributes, after: Attributes): boolean {
  const panelsOf = ({ panels = "" }: Attributes) => panels.split(/[,\s]+/);
  const [fewer, more] = [before, after].map(panelsOf).sort((a, b) => a.length - b.length);
  const slides = fewer[0] === more[0] && fewer.every((panel) => more.includes(panel));
  const [from, to]: Attributes[] = [before, after].map((state) => ({ step: "0", ...state }));
  const isNextStep = Number(to.step) === Number(from.step) + 1;
  const others = without({ ...from, ...to }, isNextStep ? [...EASED, "step"] : EASED);
  return slides && Object.keys(others).every((name) => from[name] === to[name]);
}

export class Stage {
  readonly figure = h("crp-viz", {}, FALLBACK);
  /** The last picture, which fades out over the next. */
  readonly #veil = h("canvas", { className: "veil", ariaHidden: "true" });
  readonly node = h("div", { className: "stage" }, this.figure);
  /** What was last asked for. The reader may since have changed the figure. */
  #state?: Attributes;
  #isArriving = false;
  #hasStarted = false;

  /** `onFiles` follows the reader's giving of data that was missing. */
  constructor(private readonly onFiles: () => void) {
    this.figure.setAttribute("fill", "");
    this.figure.addEventListener("crp-change", () => this.#holdMissingFiles());
  }

  /** False while the figure may still be showing the state before. */
  get hasArrived(): boolean {
    return !!this.#state && !this.#isArriving;
  }

  /** The figure then shows built-in data, whose numbers are not the beat's. */
  get lacksData(): boolean {
    return !!this.#state?.files && !this.figure.save().filesKey;
  }

  /** With what the reader has changed. */
  get state(): Attributes {
    return this.hasArrived ? this.#onScreen : endOf(this.#state ?? {});
  }

  /** The figure as it is now, with all its panels and controls. */
  get linkToLab(): string {
    return toFragment(without(this.state, STAGING));
  }

  get #onScreen(): Attributes {
    const { attributes, filesKey } = this.#state?.files ? this.figure.save() : { filesKey: "" };
    return filesKey ? { ...attributes, files: filesKey } : fromFragment(this.figure.link());
  }

  /** Data that the reader gives where it was missing serves the other beats too. */
  #holdMissingFiles(): void {
    const work = this.#state?.files && this.figure.save();
    if (work && work.filesKey === this.#state?.files && holdFiles(work.filesKey, work.files))
      this.onFiles();
  }

  /** Resolves once it is drawn, or another state has been asked for. */
  async show(wanted: Attributes): Promise<void> {
    const isSkipped = isOn(wanted, "autoplay") && prefersReducedMotion();
    const state = { controls: "none", ...runOf(isSkipped ? endOf(wanted) : wanted, "files") };
    const before = this.#state && { ...this.#state, ...(this.#hasStarted && this.#onScreen) };
    if (!before || !eases(before, state)) this.#cover(!!before);
    this.#set(state, before);
    [this.#state, this.#isArriving] = [state, true];
    await this.figure.ready;
    this.#hasStarted = true;
    if (this.#state !== state) return;
    this.#isArriving = false;
    this.#uncover(!!before && !prefersReducedMotion());
  }

  /** The next state is shown from nothing. */
  clear(): void {
    this.#state = undefined;
    this.#veil.remove();
  }

  /** Within a scene the run is changed, not replaced, so that its marks can move. */
  #set(state: Attributes, before?: Attributes): void {
    const { figure } = this;
    if (state.files || before?.files) {
      figure.restore({ attributes: state, files: state.files ? filesOf(state) : [] });
      return;
    }
    if (!before || before.scene !== state.scene) {
      replaceAttributes(figure, state);
      return;
    }
    figure.pause();
    for (const name of attributeNames()) {
      if (name === "scene" || !(name in state || name in before)) continue;
      // What the reader changed is in no attribute, and only a removal brings its default back.
      figure.setAttribute(name, state[name] ?? "");
      if (!(name in state)) figure.removeAttribute(name);
    }
  }

  /** Hides the figure while it works, behind its last picture or else plain paper. */
  #cover(keepsPicture: boolean): void {
    const veil = this.#veil;
    // A veil that is still there is what the reader sees, and the figure may be half done.
    if (veil.isConnected && this.#isArriving) return;
    const canvas = this.figure.shadowRoot?.querySelector("canvas");
    const picture = keepsPicture && canvas?.width ? canvas : undefined;
    for (const fading of veil.getAnimations()) fading.cancel();
    [veil.width, veil.height] = [picture?.width ?? 1, picture?.height ?? 1];
    veil.style.height = `${(picture ?? this.figure).offsetHeight}px`;
    if (picture) veil.getContext("2d")?.drawImage(picture, 0, 0);
    this.node.append(veil);
  }

  #uncover(dissolves: boolean): void {
    const veil = this.#veil;
    if (!dissolves) veil.remove();
    if (!veil.isConnected || veil.getAnimations().length > 0) return;
    const timing = { duration: DISSOLVE_MS, easing: "ease-out", fill: "forwards" } as const;
    veil.animate({ opacity: [1, 0] }, timing).onfinish = () => veil.remove();
  }
}
