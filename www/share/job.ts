/** How long an export works before the page gets a turn. */
export const SLICE_MS = 8;

/** Long work that lets the page breathe, reports its progress and can be cancelled. */
export class Job {
  isCancelled = false;
  #resumedAt = performance.now();

  constructor(private readonly onProgress?: (share: number) => void) {}

  /** Await it often. It throws once the job is cancelled. */
  async breathe(share?: number): Promise<void> {
    if (share !== undefined) this.onProgress?.(share);
    if (performance.now() - this.#resumedAt > SLICE_MS / 2) {
      // Timers and animation frames all but stop in a hidden tab; messages do not.
      const { port1, port2 } = new MessageChannel();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
      port1.close();
      this.#resumedAt = performance.now();
    }
    if (this.isCancelled) throw new DOMException("", "AbortError");
  }
}
