import type { Figure } from "../../build/crp_viz.js";
import type { Attributes, Blanks, Status } from "../figure.js";

export interface OwnFile {
  name: string;
  text: string;
}

/** What a figure offers to its parts: the controls, the dialogs, sharing and presenting. */
export interface Host {
  readonly element: HTMLElement;
  readonly shadow: ShadowRoot;
  /** Inside the shadow root, around everything; it carries the theme and the font. */
  readonly frame: HTMLElement;
  /** A code such as `ja`. */
  readonly lang: string;
  readonly dark: boolean;
  /** The user's own files that are in use. */
  readonly files: OwnFile[];
  /** Whether those came from `src` or a child script, so that the page itself has them. */
  readonly filesArePages: boolean;
  readonly presenting: boolean;
  /** Whether a pointer is down anywhere on the figure. */
  readonly isDragging: boolean;
  /** For reading. Never keep it: it is freed when the element is removed. */
  figure(): Figure;
  status(): Status;
  /** What reproduces the picture. `withFiles` if the user's files travel with them. */
  attributes(withFiles?: boolean): Attributes;
  /** Changes the figure, after any change that is still waiting, and asks for a frame. */
  act(change: (figure: Figure) => void): void;
  ready(): Promise<void>;
  say(key: string, blanks?: Blanks): string;
  /** Shows a message and fires `crp-error`. */
  fail(message: string): void;
  /** Lets the next error be announced, even if it is the same again. */
  forgetError(): void;
  /** Fills the window, with big type. */
  setPresenting(on: boolean): void;
  /**
   * Replaces the data, showing that it is busy meanwhile. No files means the built-in data. Unless
   * they come `byHand` (the default), the attributes describe them and apply again.
   */
  load(files: Promise<OwnFile[]>, byHand?: boolean): void;
}
