import { h, messageOf } from "../dom.js";
import { openDialog } from "../element/dialog.js";
import type { Host } from "../element/host.js";
import type { ExportFormat } from "../element/types.js";
import { classicScript } from "../wasm.js";
import { isOnlyHere, isOnSite, linkTo } from "./address.js";
import { exportAs, FORMATS } from "./exports.js";
import { Job } from "./job.js";
import { iframeTag, scriptTag, surroundings } from "./markup.js";
import type { Talk } from "./talk.js";
import { openTalkDialog } from "./talk-dialog.js";
import { button, copyBox, download, note } from "./widgets.js";

function fileName(host: Host, format: ExportFormat): string {
  const { scene, seed, step } = host.attributes(true);
  return `${scene}-seed${seed}-step${step}.${format}`;
}

/** A button for each format. One export runs at a time, with its progress. */
class Downloads {
  readonly node: HTMLElement;
  readonly #progress = h("progress");
  readonly #working = h("div", { className: "working", hidden: true }, this.#progress);
  readonly #outcome = note();
  #job?: Job;

  constructor(private readonly host: Host) {
    const buttons = FORMATS.map((format) => {
      const label = [h("b", {}, format.toUpperCase()), " ", host.say(`share.format.${format}`)];
      const start = h("button", { name: format }, ...label);
      start.onclick = () => this.#save(format, start);
      return start;
    });
    this.#progress.ariaLabel = host.say("shell.busy");
    this.#working.append(button(host.say("shell.cancel"), () => this.cancel()));
    this.#outcome.role = "status";
    const heading = h("h3", {}, host.say("share.download"));
    const formats = h("div", { className: "formats" }, ...buttons);
    this.node = h("section", {}, heading, formats, this.#working, this.#outcome);
  }

  cancel(): void {
    if (this.#job) this.#job.isCancelled = true;
  }

  async #save(format: ExportFormat, start: HTMLElement): Promise<void> {
    const { host } = this;
    this.cancel();
    const job = new Job((share) => this.#progress.setAttribute("value", `${share}`));
    this.#job = job;
    this.#progress.removeAttribute("value");
    this.#working.hidden = false;
    this.#outcome.replaceChildren();
    try {
      const name = fileName(host, format);
      const blob = await exportAs(host, format, job);
      await job.breathe();
      download(blob, name);
      this.#outcome.append(host.say("share.made", { name }));
    } catch (error) {
      if (!job.isCancelled) this.#outcome.append(messageOf(error));
    }
    if (this.#job !== job) return;
    if (this.#working.matches(":focus-within")) start.focus();
    this.#working.hidden = true;
  }
}

function linkBox(host: Host): HTMLElement {
  const notes = isOnlyHere() ? [note(host.say("share.only_here"))] : [];
  return copyBox(host, "link", linkTo(host), ...notes);
}

function tagBox(host: Host): HTMLElement {
  const save = () =>
    download(new Blob([classicScript()], { type: "text/javascript" }), "crp-viz.js");
  const [before, after] = host.say("share.tag_note", { file: "\n" }).split("\n");
  const hint = note(before, button("crp-viz.js", save, "inline"), after);
  return copyBox(host, "tag", scriptTag(host.attributes()), hint);
}

/** Only the site has a page that shows the figure alone; elsewhere, the HTML export is one. */
function iframeBox(host: Host): HTMLElement {
  const hasPage = isOnSite(host) && host.files.length === 0;
  const src = hasPage
    ? linkTo(host, { ...host.attributes(), ...surroundings(host), embed: "1" })
    : fileName(host, "html");
  const notes = hasPage ? [] : [note(host.say("share.iframe_note"))];
  return copyBox(host, "iframe", iframeTag(src, host.status().title), ...notes);
}

export function openShareDialog(host: Host, talk: Talk): void {
  // What is shared is the step on screen, so that must stand still.
  host.act((figure) => figure.pause());
  const downloads = new Downloads(host);
  const warning = host.say(host.filesArePages ? "share.pages_files" : "share.own_files");
  const openTalk = () => {
    dialog.close();
    openTalkDialog(host, talk);
  };
  const dialog = openDialog(
    host,
    host.say("shell.share"),
    h("p", { className: "warning", hidden: host.files.length === 0 }, warning),
    linkBox(host),
    tagBox(host),
    iframeBox(host),
    downloads.node,
    h("footer", {}, note(host.say("talk.invitation")), button(host.say("talk.open"), openTalk)),
  );
  dialog.addEventListener("close", () => downloads.cancel());
}
