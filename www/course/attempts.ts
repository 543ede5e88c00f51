// Where the reader left the figure in beats that she has tried, for as long as the page is open.
import type { Attributes } from "../figure.js";
import type { Beat } from "../lesson/types.js";

/** The same in every language, and another once a teacher has edited the beat's state. */
function keyOf({ state, task }: Beat): string {
  return JSON.stringify([state, task]);
}

export class Attempts {
  readonly #states = new Map<string, Attributes | undefined>();

  get(beat: Beat): Attributes | undefined {
    return this.#states.get(keyOf(beat));
  }

  set(beat: Beat, state?: Attributes): void {
    this.#states.set(keyOf(beat), state);
  }
}
