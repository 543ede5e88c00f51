// The site: one <crp-viz>, a tab and a lesson for each scene, and the state kept in the address.
import { languages } from "../../build/crp_viz.js";
import { opensElsewhere, update } from "../dom.js";
import { defineElement } from "../element/element.js";
import { prefersReducedMotion } from "../element/surroundings.js";
import type { CrpViz } from "../element/types.js";
import { type Attributes, languageOf, say, scenes } from "../figure.js";
import { fromFragment, replaceAttributes } from "../links.js";
import { init } from "../wasm.js";
import { Address } from "./address.js";
import { showLesson } from "./lesson.js";

const root = document.documentElement;
const figure = document.querySelector("crp-viz") as CrpViz;
const languageMenu = document.getElementById("language") as HTMLSelectElement;
const themeButton = document.getElementById("theme") as HTMLButtonElement;
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** What the reader chose. It travels in the address; the rest follows the browser. */
const chosen: { lang?: string; theme?: string } = {};
const address = new Address(() => ({ ...fromFragment(figure.link()), ...lasting() }));
/** Share's iframe tag asks for the figure alone. */
const isEmbedded = new URLSearchParams(location.hash.slice(1)).has("embed");
let scene = "";

/** What stays in the address from one scene to the next. */
function lasting(): Attributes {
  const talk = figure.getAttribute("talk");
  return { ...chosen, ...(talk && { talk }), ...(isEmbedded && { embed: "1" }) };
}

function showTheme(): void {
  const isDark = chosen.theme ? chosen.theme === "dark" : darkSystem.matches;
  root.className = isDark ? "dark" : "";
  themeButton.ariaPressed = `${isDark}`;
}

function show(): void {
  const tags = [chosen.lang ?? "", ...navigator.languages];
  const lang = tags.map(languageOf).find(Boolean) ?? "en";
  root.lang = lang;
  update(languageMenu, { value: lang, ariaLabel: say(lang, "shell.language"), hidden: false });
  update(themeButton, { title: say(lang, "shell.dark"), hidden: false });
  showTheme();
  showLesson(lang, scene);
  fitFigure();
}

/** The scene takes what the first screen has left, short of becoming lanky. */
function fitFigure(): void {
  const left = root.clientHeight - (figure.getBoundingClientRect().top + scrollY) - 14;
  const tallest = Math.max(figure.clientWidth * 0.62, 680);
  figure.setAttribute("height", `${Math.round(Math.min(Math.max(left, 440), tallest))}`);
}

function followAddress(): void {
  const { lang = chosen.lang, theme = chosen.theme, ...run } = fromFragment(location.hash);
  Object.assign(chosen, lang && { lang }, theme && { theme });
  const names = scenes().map(({ name }) => name);
  run.scene ??= names[0];
  scene = names.includes(run.scene) ? run.scene : scene || names[0];
  replaceAttributes(figure, run);
  show();
}

function onClick(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[href^='#']");
  if (!link || opensElsewhere(event)) return;
  event.preventDefault();
  address.go({ ...fromFragment(link.hash), ...lasting() });
  followAddress();
  scrollTo({ top: 0 });
  // So that the next key press plays the scene, and a screen reader lands on it.
  if (!link.closest("nav"))
    figure.shadowRoot?.querySelector("canvas")?.focus({ preventScroll: true });
}

function choose(choice: typeof chosen): void {
  Object.assign(chosen, choice);
  show();
  address.replace();
}

function start(): void {
  languageMenu.append(...languages().map((code) => new Option(say(code, "language.name"), code)));
  followAddress();
  if (!location.hash && !prefersReducedMotion()) figure.setAttribute("autoplay", "");

  languageMenu.onchange = () => choose({ lang: languageMenu.value });
  themeButton.onclick = () => choose({ theme: root.className ? "light" : "dark" });
  addEventListener("click", onClick);
  addEventListener("popstate", followAddress);
  addEventListener("resize", fitFigure);
  document.fonts.addEventListener("loadingdone", fitFigure);
  figure.addEventListener("crp-change", ({ detail }) => {
    if (detail.scene !== scene) {
      scene = detail.scene;
      address.push();
      show();
    } else if (!detail.playing) address.replace();
  });
}

figure.dataset.site = "";
document.body.classList.toggle("embedded", isEmbedded);
showTheme();
darkSystem.onchange = showTheme;
// The canvas would not ask for the font until it had drawn once without it.
document.fonts.load("1em Inter", "aα");
// Before the element, so that it starts from the address. If the wasm fails, the element says so.
init().then(start, () => {});
defineElement();
