// The language and the theme: the reader's choice, or else the browser's.
import { languages } from "../../build/crp_viz.js";
import { update } from "../dom.js";
import { type Attributes, languageOf, say } from "../figure.js";
import { keep, recall } from "../storage.js";

const NAMES = ["lang", "theme"];

const root = document.documentElement;
const languageMenu = document.getElementById("language") as HTMLSelectElement;
const themeButton = document.getElementById("theme") as HTMLButtonElement;
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

export class Preferences {
  /** Made in this visit, or given by its address. */
  readonly choices: Attributes = {};

  constructor() {
    darkSystem.onchange = () => this.showTheme();
  }

  get lang(): string {
    const tags = [this.#chosen("lang"), ...navigator.languages];
    return tags.map(languageOf).find(Boolean) ?? "en";
  }

  takeFrom(address: Attributes): void {
    for (const name of NAMES) if (address[name]) this.choices[name] = address[name];
  }

  /** Fills the header's controls. The wasm must have started. */
  offer(onChoice: () => void): void {
    const choose = (name: string, value: string) => {
      this.choices[name] = value;
      keep(`crp-viz:${name}`, value);
      this.show();
      onChoice();
    };
    languageMenu.append(...languages().map((code) => new Option(say(code, "language.name"), code)));
    let isByPointer = false;
    languageMenu.onpointerdown = languageMenu.onkeydown = ({ type }: Event) => {
      isByPointer = type === "pointerdown";
    };
    languageMenu.onchange = () => {
      // Or the next arrow, which is meant for the page, would pick another language.
      if (isByPointer) languageMenu.blur();
      choose("lang", languageMenu.value);
    };
    themeButton.onclick = () => choose("theme", root.classList.contains("dark") ? "light" : "dark");
  }

  show(): void {
    const { lang } = this;
    update(root, { lang });
    update(languageMenu, { value: lang, ariaLabel: say(lang, "shell.language"), hidden: false });
    update(themeButton, { title: say(lang, "shell.dark"), hidden: false });
    this.showTheme();
  }

  /** Needs no wasm, so that a dark page never flashes white. */
  showTheme(): void {
    const theme = this.#chosen("theme");
    const isDark = theme ? theme === "dark" : darkSystem.matches;
    root.classList.toggle("dark", isDark);
    themeButton.ariaPressed = `${isDark}`;
  }

  #chosen(name: string): string {
    return this.choices[name] ?? recall(`crp-viz:${name}`);
  }
}
