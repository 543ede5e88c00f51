// Prose as DOM, whose numbers and colours follow a figure. Nothing in it passes through innerHTML.
import type { Token, Tokens } from "marked";
import temml from "temml";
import { type Child, h, update } from "../dom.js";
import type { Facts } from "../figure.js";
import { type Term, usesIn } from "./glossary.js";
import { type Maths, targetOfLink } from "./markdown.js";
import { factsIn, fillAt, isPending, type Moments, splitAtBlanks } from "./numbers.js";
import type { Prose } from "./types.js";

/** A number, as text inside a formula. */
function inTex(text: string): string {
  return `\\text{${text.replace(/[%#$&_{}]/g, "\\$&")}}`;
}

function textOfMaths(tex: string, moments: Moments): string {
  return fillAt(tex, moments, (text) => `{${inTex(text)}}`);
}

/** A word that can be pressed. A real button could not break across lines. */
function pressable(className: string, ...children: Child[]): HTMLElement {
  return h("span", { className, role: "button", tabIndex: 0 }, ...children);
}

/** Keeps "α = 1", "size × fit" and "table 1" on one line. */
function tied(text: string): string {
  const spaces = /(?<=^|[α-ω]) = | × |(?<=\p{L}) (?=\d$)/gu;
  return text.replace(spaces, (it) => it.replaceAll(" ", "\u00a0"));
}

export class Passage {
  readonly nodes: Node[];
  readonly #fillers: ((moments: Moments) => void)[] = [];
  /** Those that are still to get a tap of their own: only a first use does. */
  readonly #unmarked: Set<Term>;

  /** `terms` have been explained by now. */
  constructor(
    prose: Prose,
    private readonly terms: Term[] = [],
  ) {
    this.#unmarked = new Set(terms);
    this.nodes = this.#all(prose, false);
    this.fill();
  }

  get hasNumbers(): boolean {
    return this.#fillers.length > 0;
  }

  /** With the numbers of a figure that stands still. */
  fill(facts?: Facts): void {
    this.fillAt({ now: facts, end: facts });
  }

  fillAt(moments: Moments): void {
    for (const fill of this.#fillers) fill(moments);
  }

  /** Calls `show` with the text, and again whenever a number in it changes. */
  #follow(text: string, show: (filled: string) => void, fill = fillAt): void {
    if (factsIn(text).length === 0) return void show(text);
    let shown: string | undefined;
    this.#fillers.push((moments) => {
      const filled = fill(text, moments);
      if (filled !== shown) show(filled);
      shown = filled;
    });
  }

  #all(tokens: Token[] = [], isInLink = false): Node[] {
    return tokens.flatMap((token) => this.#one(token, isInLink));
  }

  #one(token: Token, isInLink: boolean): Node | Node[] {
    const inside = () => this.#all((token as Tokens.Generic).tokens, isInLink);
    switch (token.type) {
      case "paragraph":
        return h("p", {}, ...inside());
      case "heading":
        return h(token.depth > 2 ? "h3" : "h2", {}, ...inside());
      case "blockquote":
      case "strong":
      case "em":
      case "del":
        return h(token.type as "em", {}, ...inside());
      case "list":
        return h(token.ordered ? "ol" : "ul", {}, ...this.#all(token.items));
      case "list_item":
        return h("li", {}, ...inside());
      case "table":
        return this.#table(token as Tokens.Table);
      case "code":
        return h("pre", {}, token.text);
      case "codespan":
        return h("code", {}, token.text);
      case "br":
      case "hr":
        return h(token.type as "br");
      case "maths":
        return this.#maths(token as Maths);
      case "link":
        return this.#link(token as Tokens.Link);
      case "text":
        return token.tokens ? inside() : this.#text(token.text, isInLink);
      case "escape":
      case "image":
        return new Text(token.text);
      default:
        return [];
    }
  }

  #table({ header, rows }: Tokens.Table): Node {
    const row = (tag: "th" | "td", cells: Tokens.TableCell[]) =>
      h("tr", {}, ...cells.map(({ tokens }) => h(tag, {}, ...this.#all(tokens))));
    const body = h("tbody", {}, ...rows.map((cells) => row("td", cells)));
    return h("table", {}, h("thead", {}, row("th", header)), body);
  }

  #maths({ tex, isDisplay }: Maths): Node {
    // A formula wider than a phone scrolls, so the keyboard must be able to reach it.
    const node = h("span", isDisplay ? { className: "formula", tabIndex: 0 } : {});
    const show = (tex: string) => {
      temml.render(tex, node, { displayMode: isDisplay });
      // After the & of `aligned`, a sign would be taken for a prefix and lose its spaces.
      const signs = node.querySelectorAll(".tml-right + .tml-left > mrow > mo:first-child");
      for (const sign of signs) if (!sign.hasAttribute("form")) sign.setAttribute("form", "infix");
    };
    this.#follow(tex, show, textOfMaths);
    return node;
  }

  #link({ href, title, tokens, raw }: Tokens.Link): Node | Node[] {
    const target = targetOfLink(href);
    if (target.kind === "refused") return new Text(raw);
    const words = this.#all(tokens, true);
    if (target.kind === "address") return h("a", { href, rel: "noreferrer" }, ...words);
    if (target.kind === "mark") {
      const node = pressable("mark", ...words);
      this.#follow(target.name, (name) => update(node.dataset, { mark: name }));
      return node;
    }
    const known = this.terms.find(({ id }) => id === target.id);
    if (title) return this.#term({ ...target, meaning: title }, h("dfn", {}, ...words));
    return known ? this.#term(known, ...words) : words;
  }

  #term(term: Term, ...words: Child[]): Node {
    this.#unmarked.delete(term);
    const node = pressable("term", ...words);
    Object.assign(node.dataset, { term: term.id, meaning: term.meaning });
    return node;
  }

  #text(text: string, isInLink: boolean): Node[] {
    return splitAtBlanks(text).flatMap((piece, index) => {
      if (index % 2 === 0) return isInLink ? [new Text(tied(piece))] : this.#withTerms(tied(piece));
      const node = h("span", { className: "number" });
      node.dataset.blank = piece;
      this.#fillers.push((moments) => node.classList.toggle("pending", isPending(piece, moments)));
      this.#follow(piece, (textContent) => update(node, { textContent }));
      return [node];
    });
  }

  #withTerms(text: string): Node[] {
    const nodes: Node[] = [];
    let from = 0;
    for (const { term, start, end } of usesIn(text, this.terms)) {
      if (!this.#unmarked.has(term)) continue;
      nodes.push(new Text(text.slice(from, start)), this.#term(term, text.slice(start, end)));
      from = end;
    }
    return [...nodes, new Text(text.slice(from))];
  }
}
