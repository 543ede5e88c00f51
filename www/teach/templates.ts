// The parts that a teacher can add to a beat, with words for her to write over.
import { type Attributes, type Facts, scenes } from "../figure.js";
import type { Desk } from "./page.js";

export const TEMPLATES = ["question", "number", "task", "notes"] as const;
export type Template = (typeof TEMPLATES)[number];

function fence(kind: string, text: string): string {
  return `\`\`\`crp-viz ${kind}\n${text}\n\`\`\``;
}

/** A beat has no controls unless it names some, and a task needs one to be done with. */
export function controlsForTask({ scene, controls }: Attributes): Attributes {
  if (controls && controls !== "none") return {};
  const hasAlpha = scenes().some(
    ({ name, controls }) => name === scene && controls.includes("alpha"),
  );
  return { controls: hasAlpha ? "alpha,play" : "play" };
}

/** `selected` is what she will want to change first. */
export function template(
  name: Template,
  { say }: Desk,
  facts: Facts,
): { text: string; selected: string } {
  const fact = facts.tables ? "tables" : (Object.keys(facts)[0] ?? "step");
  const words = (key: string) => say(`template.${key}`);
  const choice = (box: string, key: string) => `- [${box}] ${words(key)}\n  > ${words("reply")}`;
  const parts = {
    question: [words("question"), `${choice("x", "right")}\n${choice(" ", "wrong")}`],
    number: [words("number"), fence("number", `${fact} ± 1%`), `> ${words("hint")}`],
    task: [words("task"), fence("task", `${fact} > ${Math.ceil(facts[fact]?.value ?? 0)}`)],
    notes: [fence("notes", words("notes"))],
  };
  return { text: parts[name].join("\n\n"), selected: words(name) };
}
