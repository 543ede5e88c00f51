// Keeps the figure's state in the address, so that reload and Back work.
import type { Attributes } from "../figure.js";
import { toFragment } from "../links.js";

/** Browsers refuse a page that rewrites its history more than about three times a second. */
const BURST = 20;
const REST_MS = 10_000;

export class Address {
  #recent = 0;
  #late = 0;

  constructor(private readonly current: () => Attributes) {
    addEventListener("popstate", () => clearTimeout(this.#late));
  }

  replace(): void {
    clearTimeout(this.#late);
    if (this.#recent < BURST) this.#write();
    else this.#late = setTimeout(() => this.#write(), 500);
  }

  push(attributes = this.current()): void {
    clearTimeout(this.#late);
    history.pushState(null, "", toFragment(attributes));
  }

  /** Follows a link, leaving the very step on screen for Back to return to. */
  go(attributes: Attributes): void {
    this.#write();
    this.push(attributes);
  }

  #write(): void {
    this.#recent++;
    setTimeout(() => this.#recent--, REST_MS);
    history.replaceState(null, "", toFragment(this.current()));
  }
}
