// Changes to a lesson's row of beats. Each rewrites every state whole, so that no beat that
// inherited from its neighbour is changed by having another.
import type { Attributes } from "../figure.js";
import { readMarkdown, type SavedState, writeList } from "../share/list-format.js";

function edited(markdown: string, edit: (states: SavedState[]) => SavedState[]): string {
  const list = readMarkdown(markdown, true);
  return writeList({ ...list, states: edit(list.states) });
}

export function withBeat(
  markdown: string,
  at: number,
  attributes: Attributes,
  text: string,
): string {
  return edited(markdown, (states) => states.toSpliced(at, 0, { attributes, title: "", text }));
}

export function withState(markdown: string, at: number, attributes: Attributes): string {
  return edited(markdown, (states) => states.with(at, { ...states[at], attributes }));
}

export function withTextAdded(
  markdown: string,
  at: number,
  more: string,
  changes: Attributes,
): string {
  const longer = (state: SavedState) => ({
    ...state,
    attributes: { ...state.attributes, ...changes },
    text: `${state.text}\n\n${more}`.trim(),
  });
  return edited(markdown, (states) => states.with(at, longer(states[at])));
}

export function withBeatMoved(markdown: string, from: number, to: number): string {
  return edited(markdown, (states) => states.toSpliced(from, 1).toSpliced(to, 0, states[from]));
}

export function withoutBeat(markdown: string, at: number): string {
  return edited(markdown, (states) => states.toSpliced(at, 1));
}
