import type { Figure } from "../../build/crp_viz.js";
import type { Attributes, Blanks, Status } from "../figure.js";
import type { OwnData } from "./own-data.js";

export type Change = (figure: Figure) => void;

/** What a figure offers to its parts: the controls, the dialogs, sharing and presenting. */
export interface Host {
  readonly element: HTMLElement;
  readonly shadow: ShadowRoot;
  /** Inside the shadow root, around everything; it carries the theme and the font. */
  readonly frame: HTMLElement;
  readonly data: OwnData;
  /** A code such as `ja`. */
  readonly lang: string;
  readonly dark: boolean;
  readonly presenting: boolean;
  readonly isOnScreen: boolean;
  /** Whether a pointer is down anywhere on the figure. */
  readonly isDragging: boolean;
  /** For reading. Never keep it: it is freed when the element is removed. */
  figure(): Figure;
  status(): Status;
  /** What reproduces the picture. `withFiles` if the user's files travel with them. */
  attributes(withFiles?: boolean): Attributes;
  /** Changes the figure, after any change that is still waiting, and asks for a frame. */
  act(change?: Change): void;
  ready(): Promise<void>;
  say(key: string, blanks?: Blanks): string;
  /** Shows a message and fires `crp-error`. `null` takes it back, and lets any error fire anew. */
  fail(message: string | null): void;
  /** Fills the window, with big type. */
  setPresenting(on: boolean): void;
}
