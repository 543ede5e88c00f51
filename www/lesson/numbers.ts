// `{{tables}}`, `{{share%}}`, `{{tables|table|tables}}` and `{{tables@end}}`: where prose takes a
// figure's numbers.
import type { Facts } from "../figure.js";

const BLANK = /\{\{([a-z]\w*)(@end)?(%|\|[^|{}]*\|[^|{}]*)?\}\}/gi;
/** Stands for a number that is not yet computed. */
const PENDING = "…";

const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 });
const nearlyAll = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

export function factsIn(text: string): string[] {
  return Array.from(text.matchAll(BLANK), ([, name]) => name);
}

/** The text in pieces: plain at even places, and blanks at odd ones. */
export function splitAtBlanks(text: string): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (const { 0: blank, index } of text.matchAll(BLANK)) {
    pieces.push(text.slice(from, index), blank);
    from = index + blank.length;
  }
  return [...pieces, text.slice(from)];
}

/** The figure's numbers, and those that it will have once its run has played. */
export interface Moments {
  now?: Facts;
  end?: Facts;
}

function factIn(facts: Facts | undefined, name: string): Facts[string] | undefined {
  return facts && Object.hasOwn(facts, name) ? facts[name] : undefined;
}

/** Whether a number in `text` waits for facts that are still to be computed. */
export function isPending(text: string, { now, end }: Moments): boolean {
  const blanks = Array.from(text.matchAll(BLANK));
  return !end && blanks.some(([, name, atEnd]) => atEnd || !factIn(now, name));
}

/** A blank that names no fact stays as it was written. `quote` wraps each number. */
export function fillAt(text: string, { now, end }: Moments, quote = (it: string) => it): string {
  return text.replace(BLANK, (blank, name: string, atEnd = "", form = "") => {
    const fact = factIn(atEnd ? end : now, name);
    const [, one, many] = form.split("|");
    // Some facts come only as the run goes on.
    if (!fact) return end && !factIn(end, name) ? blank : quote(many ?? PENDING);
    if (form === "%") return quote((fact.value > 0.99 ? nearlyAll : percent).format(fact.value));
    return quote(form ? (fact.value === 1 ? one : many) : fact.text);
  });
}

/** For a figure that stands still. */
export function fillBlanks(text: string, facts?: Facts, quote?: (text: string) => string): string {
  return fillAt(text, { now: facts, end: facts }, quote);
}
