// Attributes to and from a link's `#…` fragment.
import { type Attributes, attributeNames, scenes } from "./figure.js";

/** The author's choice of what to show, which outlasts a run. */
export const FRAMING = ["controls", "panels"];

export function toFragment(attributes: Attributes): string {
  // Commas and colons are legal here, and lists read better with them.
  return `#${new URLSearchParams(attributes)}`.replace(/%2C|%3A/g, decodeURIComponent);
}

/** Anyone can write a link, so it can set no `src`, `style` or event handler. */
export function fromFragment(fragment: string): Attributes {
  const allowed = [...attributeNames(), "lang", "theme", "talk"];
  const entries = [...new URLSearchParams(fragment.replace(/^#/, ""))];
  return Object.fromEntries(entries.filter(([name]) => allowed.includes(name)));
}

/** Sets the attributes. With a `scene` among them, they replace the run instead of changing it. */
export function applyAttributes(element: Element, attributes: Attributes): void {
  if (attributes.scene !== undefined) {
    const staysInScene = attributes.scene === (element.getAttribute("scene") ?? scenes()[0].name);
    const outlasts = (name: string) =>
      FRAMING.includes(name) && (staysInScene || element.getAttribute(name) === "none");
    for (const name of attributeNames()) if (!outlasts(name)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}

/** What a link calls a figure: its id or, failing that, its place on the page. */
export function nameOf(figure: Element): string {
  const figures: Element[] = [...document.querySelectorAll("crp-viz")];
  return figure.id || `crp-viz-${figures.indexOf(figure) + 1}`;
}

/** `<a href="#room?alpha=5">` sets the attributes of `<crp-viz id="room">`. */
export function followProseLinks(started: () => Promise<void>): void {
  const follow = (href: string) => {
    const [, id, query] = href.match(/^#([^?]+)\?(.*)/) ?? [];
    const figures = [...document.querySelectorAll("crp-viz")];
    const figure = figures.find((figure) =>
      [nameOf(figure), encodeURI(nameOf(figure))].includes(id),
    );
    figure?.scrollIntoView({ block: "nearest" });
    if (figure) started().then(() => applyAttributes(figure, fromFragment(query)));
    return figure;
  };
  const onClick = (event: MouseEvent) => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const staysHere = link?.href.split("#")[0] === location.href.split("#")[0];
    if (!link || !staysHere || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!follow(link.hash)) return;
    // A slide deck would take it for a link to a slide.
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", onClick, true);
  // Where the fragment is a slide's, Share puts the link in the query.
  const inQuery = new URLSearchParams(location.search).get("crp-viz");
  const opened = inQuery ? `#${inQuery}` : location.hash;
  // A deck rewrites the address as it starts, and a module may run after the page has loaded.
  if (document.readyState === "complete") follow(opened);
  else addEventListener("load", () => follow(opened));
  addEventListener("hashchange", () => follow(location.hash));
}
