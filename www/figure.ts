// The shapes of what the wasm `Figure` and the scene registry report, and calls that take objects.
import * as wasm from "../build/crp_viz.js";

export type Attributes = Record<string, string>;
export type Blanks = Record<string, string | number>;

export interface OwnFile {
  name: string;
  text: string;
}

export interface Status {
  scene: string;
  title: string;
  step: number;
  /** Steps a second. */
  speed: number;
  playing: boolean;
  /** "Guess first" is holding this step. */
  held: boolean;
  atEnd: boolean;
  /** The current attributes are not yet computed. */
  busy: boolean;
  /** From 0 to 1 during a seek. */
  progress: number | null;
  error: string | null;
  sentence: string;
  height: number;
  cursor: string;
  grabsTouch: boolean;
  /** Which files of the user's the scene takes now. */
  input: "table" | "texts" | null;
  ownData: boolean;
  /** Which of the shell's own buttons to show. */
  buttons: string[];
}

export interface Control {
  name: string;
  label: string;
  place: "row" | "more";
  kind: "slider" | "number" | "choice" | "flag" | "text" | "lines" | "action";
  value: string;
  /** A slider's, from 0 to 1. */
  position: number;
  unit: string;
  placeholder: string;
  options: { value: string; label: string }[];
  /** α, which is red. */
  accent: boolean;
}

/** What the canvas shows, as text. */
export interface Summary {
  columns: string[];
  rows: string[][];
  more: number;
}

export interface Snapshot {
  scene: string;
  seed: number;
  step: number;
  /** Settings, not learned values. */
  parameters: Record<string, unknown>;
  assignments?: number[];
  /** The rest of what the scene draws. */
  [state: string]: unknown;
}

export interface Scene {
  name: string;
  attributes: string[];
}

let registry: Scene[] | undefined;

/** In the order of the page's tabs. */
export function scenes(): Scene[] {
  registry ??= wasm.scenes();
  return registry;
}

/** The attributes that a `Figure` takes, in any scene. */
export function attributeNames(): string[] {
  return [...new Set(scenes().flatMap((scene) => scene.attributes))];
}

/** An undefined value removes its attribute. */
export function setAttributes(figure: wasm.Figure, attributes: Partial<Attributes>): void {
  figure.setAttributes(Object.keys(attributes), Object.values(attributes));
}

/** Returns whether the figure could read them. */
export function setFiles(figure: wasm.Figure, files: OwnFile[], byHand: boolean): boolean {
  const [names, texts] = [files.map(({ name }) => name), files.map(({ text }) => text)];
  return figure.setFiles(names, texts, byHand);
}

export function say(lang: string, key: string, blanks: Blanks = {}): string {
  return wasm.say(lang, key, Object.keys(blanks), Object.values(blanks).map(String));
}

/** The language that is spoken for a tag such as `ja-JP`. */
export function languageOf(tag: string): string | undefined {
  return wasm.languages().find((code) => code === tag.toLowerCase().split(/[-_]/)[0]);
}
