// Presenting a lesson: one beat at a time, in large type, on the whole screen.

const root = document.documentElement;

export class Presenting {
  #wasFull = false;

  /** `onChange` comes once the page has its new layout. */
  constructor(private readonly onChange: () => void) {
    // The lab's own full screen also ends, when Back leads here.
    document.addEventListener("fullscreenchange", () => {
      const isFull = document.fullscreenElement === root;
      if (this.#wasFull && !isFull) this.stop();
      this.#wasFull = isFull;
    });
  }

  get isOn(): boolean {
    return root.classList.contains("presenting");
  }

  start(): void {
    this.#layOut();
    this.#fillScreen();
  }

  /** Starts unasked. Browsers give the whole screen only on a press, so that waits for a key. */
  resume(): void {
    this.#layOut();
    addEventListener("keyup", () => this.isOn && this.#fillScreen(), { once: true });
  }

  stop(): void {
    if (!this.isOn) return;
    root.classList.remove("presenting");
    if (document.fullscreenElement) document.exitFullscreen();
    this.onChange();
  }

  #layOut(): void {
    root.classList.add("presenting");
    this.onChange();
  }

  #fillScreen(): void {
    // Frames may forbid it, and an iPhone has none. The window will do.
    root.requestFullscreen?.().catch(() => {});
  }
}
