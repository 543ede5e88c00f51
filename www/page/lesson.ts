// The words around the figure: tabs, title, lead and lesson.
import { lessons } from "generated:lessons";
import { h } from "../dom.js";
import { say, scenes } from "../figure.js";

const byId = (id: string) => document.getElementById(id) as HTMLElement;

function showTabs(lang: string, names: string[], scene: string): void {
  const tabs = byId("tabs");
  // The links are kept, so that the one just pressed keeps the focus.
  if (!tabs.firstChild) tabs.append(...names.map((name) => h("a", { href: `#scene=${name}` })));
  names.forEach((name, index) => {
    const tab = tabs.children[index] as HTMLElement;
    tab.textContent = say(lang, `${name}.tab`);
    // Without a target, checkers take a tab that has scrolled out of view for a broken skip link.
    tab.id = `scene=${name}`;
    tab.ariaCurrent = name === scene ? "page" : null;
  });
  const current = tabs.children[names.indexOf(scene)] as HTMLElement;
  tabs.scrollLeft = current.offsetLeft - (tabs.clientWidth - current.offsetWidth) / 2;
}

/** Every `innerHTML` here was made from the locale files when the page was built. */
export function showLesson(lang: string, scene: string): void {
  const names = scenes().map(({ name }) => name);
  const { lead = "", lesson = "", try: trials = [], next = "" } = lessons[lang][scene] ?? {};
  const notation = lessons[lang].notation;
  const title = say(lang, `${scene}.title`);
  const heading = (key: string) => h("h2", {}, say(lang, `shell.${key}`));
  showTabs(lang, names, scene);
  document.title = `${title} · crp-viz`;
  byId("title").textContent = title;
  byId("lead").innerHTML = lead;

  const links = trials.map(({ text, link }) =>
    h("li", {}, h("a", { href: `#${link}`, innerHTML: text })),
  );
  const following = names[names.indexOf(scene) + 1];
  const onward = h("p", { className: "next", innerHTML: next });
  if (following) {
    const label = say(lang, "shell.next", { title: say(lang, `${following}.title`) });
    onward.append(h("a", { href: `#scene=${following}` }, label));
  }
  byId("reading").replaceChildren(
    h("section", {}, heading("idea"), h("div", { innerHTML: lesson })),
    h("section", { className: "try" }, heading("try"), h("ul", {}, ...links)),
    h(
      "section",
      {},
      onward,
      h(
        "details",
        {},
        h("summary", { innerHTML: notation?.lead }),
        h("div", { innerHTML: notation?.lesson }),
      ),
    ),
  );
}
