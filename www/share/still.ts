import type { Figure } from "../../build/crp_viz.js";
import { h } from "../dom.js";
import type { Host } from "../element/host.js";
import type { Status } from "../figure.js";
import { type Job, SLICE_MS } from "./job.js";

/** A copy of a figure to export from, while the one on screen carries on. */
export class Still {
  readonly canvas = h("canvas");
  readonly figure: Figure;

  constructor(
    host: Host,
    pixelRatio: number,
    readonly job: Job,
  ) {
    // The first request for a context decides its kind.
    this.canvas.getContext("2d", { willReadFrequently: true });
    this.figure = host.figure().fork(this.canvas, pixelRatio);
  }

  get status(): Status {
    return JSON.parse(this.figure.status());
  }

  /** Lets `elapsedMs` pass and finishes all the work. */
  async settle(elapsedMs = 0): Promise<void> {
    let isBusy = this.figure.frame(elapsedMs, SLICE_MS, false);
    await this.job.breathe();
    while (isBusy) {
      isBusy = this.figure.frame(0, SLICE_MS, false);
      await this.job.breathe();
    }
  }

  /** Returns whether the picture is still on the move. */
  paint(): boolean {
    return this.figure.frame(0, SLICE_MS, true);
  }
}
