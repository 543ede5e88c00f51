// Builds DOM without innerHTML, so that users' text stays text and Trusted Types stay content.

type Tags = HTMLElementTagNameMap;
type Properties<T> = Partial<Omit<T, "style">>;

/** `h("a", { href }, "text")`. The second argument sets properties, not attributes. */
export function h<K extends keyof Tags>(
  tag: K,
  properties: Properties<Tags[K]> = {},
  ...children: (Node | string)[]
): Tags[K] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Writes only what differs, as even an equal write costs a layout or moves a caret. */
export function update<T extends object>(node: T, properties: Properties<T>): void {
  for (const [name, value] of Object.entries(properties) as [keyof T, T[keyof T]][]) {
    if (node[name] !== value) node[name] = value;
  }
}

/** A 24 × 24 icon from one SVG path. */
export function icon(path: string): SVGElement {
  const create = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = create("svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  svg.appendChild(create("path")).setAttribute("d", path);
  return svg;
}

export function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** The innermost target, even inside a shadow root. */
export function targetOf(event: Event): Element {
  return event.composedPath()[0] as Element;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
