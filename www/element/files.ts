// The user's own data: dropped, picked, pasted, fetched from `src` or written inside the tag.
import { h, targetOf } from "../dom.js";
import { decode, ENCODINGS, maxFileBytes } from "../readers.js";
import { openDialog } from "./dialog.js";
import type { Host, OwnFile } from "./host.js";

export class OwnData {
  /** Kept so that they can be read again in another encoding. */
  #picked: File[] = [];
  #encoding = "";
  readonly #pasted = h("textarea", { rows: 6, spellcheck: false });

  constructor(private readonly host: Host) {}

  /** Takes what is dropped or pasted on `target`. */
  listenOn(target: HTMLElement, signal?: AbortSignal): void {
    const { classList } = this.host.frame;
    const take = (event: DragEvent) => {
      const hasFiles = !event.defaultPrevented && event.dataTransfer?.types.includes("Files");
      if (!hasFiles || this.host.status().input === null) return;
      event.preventDefault();
      if (classList.toggle("dropping", event.type === "dragover")) return;
      this.host.shadow.querySelector("dialog")?.close();
      this.#pick(event.dataTransfer?.files);
    };
    target.addEventListener("dragover", take, { signal });
    target.addEventListener("drop", take, { signal });
    target.addEventListener("dragleave", () => classList.remove("dropping"), { signal });
    target.addEventListener("paste", (event) => this.#onPaste(event), { signal });
  }

  /** The tag's own file. */
  async fromElement(): Promise<OwnFile[]> {
    const src = this.host.element.getAttribute("src");
    if (src) return this.#decode([await this.#fetch(src)]);
    return inlineScripts(this.host.element).map(inlineFile);
  }

  #onPaste(event: ClipboardEvent): void {
    const isTyping = targetOf(event).matches("input, textarea");
    if (isTyping || event.defaultPrevented || this.host.status().input === null) return;
    event.preventDefault();
    const { clipboardData } = event;
    // A spreadsheet copies its cells both as text and as a picture.
    const text = clipboardData?.getData("text/plain");
    if (text) this.#paste(text);
    else this.#pick(clipboardData?.files);
  }

  openDialog(): void {
    const { host } = this;
    const { input, ownData } = host.status();
    const say = (key: string) => host.say(`shell.files.${key}`);
    const closing = (action: () => void) => () => {
      dialog.close();
      action();
    };
    const picker = h("input", { type: "file", multiple: input === "texts" });
    picker.onchange = closing(() => this.#pick(picker.files));
    const options = ENCODINGS.map((name) => new Option(name));
    const encoding = h("select", { name: "encoding" }, new Option(say("detect"), ""), ...options);
    encoding.value = this.#encoding;
    encoding.onchange = () => {
      this.#encoding = encoding.value;
      this.#pick(this.#picked);
    };
    const use = h("button", { className: "primary" }, say("use"));
    use.onclick = closing(() => this.#paste(this.#pasted.value));
    const forget = h("button", { hidden: !ownData }, say("built_in"));
    forget.onclick = closing(() => {
      this.#picked = [];
      host.load(Promise.resolve([]));
    });
    const dialog = openDialog(
      host,
      say("title"),
      h("p", {}, say(input ?? "table"), " ", say("private")),
      h("label", {}, say("pick"), picker),
      h("label", {}, say("encoding"), encoding),
      h("label", {}, say("paste"), this.#pasted),
      h("div", { className: "buttons" }, use, forget),
    );
  }

  #pick(files?: Iterable<File> | null): void {
    const picked = [...(files ?? [])];
    if (picked.length === 0) return;
    this.#picked = picked;
    this.host.load(this.#decode(picked));
  }

  #paste(text: string): void {
    this.#picked = [];
    this.host.load(Promise.resolve([{ name: "", text }]));
  }

  #checkSize(bytes: number): void {
    const limit = maxFileBytes() / 1e6;
    if (bytes > maxFileBytes()) throw new Error(this.host.say("data.error.too_large", { limit }));
  }

  async #decode(files: File[]): Promise<OwnFile[]> {
    this.#checkSize(files.reduce((sum, { size }) => sum + size, 0));
    const read = async (file: File) => {
      const bytes = new Uint8Array(await file.arrayBuffer());
      return { name: file.name, text: decode(bytes, this.#encoding || undefined) };
    };
    return Promise.all(files.map(read));
  }

  async #fetch(src: string): Promise<File> {
    const response = await fetch(src).catch(() => undefined);
    if (!response?.ok) {
      const key = response ? "refused" : "unreachable";
      throw new Error(this.host.say(`shell.files.${key}`, { src, status: response?.status ?? "" }));
    }
    this.#checkSize(Number(response.headers.get("content-length")));
    this.#picked = [
      new File([await response.blob()], response.url.split(/[?#]/)[0].split("/").pop() ?? ""),
    ];
    return this.#picked[0];
  }
}

export function inlineScripts(element: Element): HTMLScriptElement[] {
  const types = ["text/csv", "text/plain", "text/tab-separated-values", "application/json"];
  return [...element.querySelectorAll("script")].filter(({ type }) => types.includes(type));
}

export function inlineFile({ type, text, dataset: { name = "" } }: HTMLScriptElement): OwnFile {
  // The HTML export writes a file as one JSON string.
  if (type === "application/json") return { name, text: String(JSON.parse(text)) };
  // The line break after the opening tag is not a row of the file.
  return { name, text: text.replace(/^[ \t]*\n|(?<=\n)[ \t]+$/g, "") };
}
