// The lesson format, as docs/lessons.md describes it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { format } from "../../scripts/course/chapters.mjs";
import { ROOT } from "../../scripts/tools.mjs";

const { fillBlanks, flatten, isMet, parseLesson, readCondition, usesIn, writeLesson } = format;

const { isCloseTo, readSought, withoutNotes } = format;

const fence = (text, kind = "") => `\`\`\`crp-viz ${kind}\n${text}\n\`\`\`\n`;
const lessonOf = (...blocks) => parseLesson(blocks.join("\n"));
const mistakesOf = ({ mistakes }) => mistakes.map(({ line, key }) => `${line} ${key}`);
const QUESTION = "- [ ] No\n  > Look again.\n- [x] Yes\n  > Right.\n";

test("the manual's example is a lesson with a question, a task and sources", () => {
  const manual = readFileSync(`${ROOT}docs/lessons.md`, "utf8");
  const { title, beats, ending, mistakes } = parseLesson(
    manual.match(/^````markdown\n(.*?)^````$/ms)[1],
  );
  assert.deepEqual(mistakes, []);
  assert.ok(title && ending.length > 0);
  const { question } = beats.find(({ question }) => question);
  assert.ok(question.every(({ label, reply }) => label.length > 0 && reply.length > 0));
  assert.deepEqual(beats.at(-1).task, [{ fact: "tables", comparison: ">=", bound: 10 }]);
});

test("a block without a scene changes the state that the beat before ended in", () => {
  const { beats } = lessonOf(
    fence("#scene=restaurant&seed=7&alpha=3\nuntil=5&autoplay&controls=alpha&highlight=1"),
    fence("step=6&held&alpha="),
    QUESTION,
    fence("until=9&autoplay", "answer"),
    fence("controls=alpha"),
    fence("tables > 3", "task"),
    fence("alpha=9", "answer"),
    fence(""),
    fence("scene=dice&stop="),
  );
  const run = { scene: "restaurant", seed: "7" };
  assert.deepEqual(beats[1].state, { ...run, step: "6", held: "" });
  assert.deepEqual(beats[1].answer.state, { ...run, step: "6", until: "9", autoplay: "" });
  assert.deepEqual(beats[2].answer.state, { ...run, step: "9", controls: "alpha", alpha: "9" });
  assert.deepEqual(beats[3].state, { ...run, step: "9" });
  assert.deepEqual(beats[4].state, { scene: "dice", stop: "" });
});

test("each mistake is named with its line, whatever ends the lines", () => {
  const markdown = [
    fence("seed=7"),
    "[r]: https://example.org\n\nOne line,\nand [two](javascript:alert(1)).\n",
    fence("alpha=2", "answer"),
    "- [ ] A\n- [ ] B\n",
    fence("tables > 3", "task"),
    fence("step=3"),
    fence("tables > 3\nmany tables", "task"),
    fence("", "quiz"),
  ].join("\n");
  const expected = ["1 no_scene", "8 link", "10 stray_answer", "14 no_right_choice"];
  expected.push("17 second_exercise", "27 condition", "30 block");
  for (const end of ["\n", "\r\n", "\r"]) {
    assert.deepEqual(mistakesOf(parseLesson(`\uFEFF${markdown.replaceAll("\n", end)}`)), expected);
  }
  assert.deepEqual(mistakesOf(parseLesson("Only words.")), ["1 no_beat"]);
});

test("facts, marks, terms and maths are listed with their lines, and prices are not maths", () => {
  const text = `From $5 to $6, {{tables}}\n[here](mark:{{top}}) $\\alpha$\n[dish](term:dish,food "A value.")\n`;
  const [{ mentions }] = lessonOf(fence("scene=restaurant"), text).beats;
  assert.deepEqual(
    mentions.map(({ line, kind, name }) => `${line} ${kind} ${name}`),
    ["5 fact tables", "6 mark {{top}}", "6 fact top", "6 maths \\alpha", "7 term dish"],
  );
  assert.deepEqual(mentions.at(-1).definition, {
    meaning: "A value.",
    spellings: ["dish", "food"],
  });
});

test("raw HTML is text", () => {
  const html = '<script>alert(1)</script>\n\nA <b onclick="x">word</b>.\n';
  const tokens = flatten(lessonOf(fence("scene=restaurant"), html).beats[0].text);
  assert.deepEqual([...new Set(tokens.map(({ type }) => type))], ["paragraph", "text"]);
});

test("a list of states is read back as it was written", () => {
  const beats = [
    { title: "α *and* <b>[x](y)</b> $5 & `#1` &amp; $6", state: { scene: "order", autoplay: "" } },
    { title: "", state: { scene: "topics", stop: "a\n```\nb&c", files: "k1" } },
  ];
  const lesson = parseLesson(writeLesson({ title: "Week #2", beats }));
  assert.deepEqual([lesson.title, lesson.mistakes], ["Week #2", []]);
  assert.deepEqual(
    lesson.beats.map(({ title, state }) => ({ title, state })),
    beats,
  );
});

test("blanks take a fact's text, its percentage or a word", () => {
  const fact = (value) => ({ value, text: `${value}!` });
  const facts = { one: fact(1), p: fact(0.125), sure: fact(0.997), rare: fact(0.0004) };
  const text = "{{one}} {{one|is|are}} {{p|is|are}} {{p%}} {{sure%}} {{rare%}} {{other}}";
  assert.equal(fillBlanks(text, facts), "1! is are 13% 99.7% 0.04% {{other}}");
  assert.equal(fillBlanks("{{constructor}}", facts), "{{constructor}}");
});

test("a blank can take the number that the run ends on, and waits for one that is to come", () => {
  const fact = (value) => ({ value, text: `${value}` });
  const [now, end] = [{ tables: fact(1) }, { tables: fact(3), found: fact(0.5) }];
  const text = "{{tables}} {{tables@end}} {{tables@end|is|are}} {{found}} {{found@end%}} {{typo}}";
  assert.equal(format.fillAt(text, { now, end }), "1 3 are … 50% {{typo}}");
  assert.equal(format.fillAt(text, { now }), "1 … are … … …");
});

test("a task needs all its conditions, and a missing fact meets none", () => {
  const facts = { a: { value: 3 }, b: { value: 0.5 } };
  const meets = (...lines) => isMet(lines.map(readCondition), facts);
  assert.ok(meets("a = 3", "b<a", "b >= .5", "a != -3"));
  assert.ok(!meets("a = 3", "b > 0.5") && !meets("c != 1") && !meets("a != c"));
});

test("a term is found whole, in the plural, and not inside a longer term", () => {
  const terms = [["dish"], ["H"], ["Dirichlet"], ["Dirichlet process"], ["料理"]].map(
    (spellings) => ({ spellings }),
  );
  const text = "Dishes from H, Here a radish; the Dirichlet\nprocess. 料理店でHの料理を";
  assert.deepEqual(
    usesIn(text, terms).map(({ start, end }) => text.slice(start, end)),
    ["Dishes", "H", "Dirichlet\nprocess", "H", "料理"],
  );
});

test("a number is right within its tolerance, and at its edge", () => {
  const facts = { p: { value: 0.3 }, debt: { value: -200 } };
  const isRight = (text, given) => isCloseTo(readSought(text), given, facts);
  assert.ok(isRight("p ± 0.05", 0.35) && isRight("p+-.05", 0.25) && !isRight("p ± 0.05", 0.351));
  assert.ok(isRight("debt +/- 1%", -202) && !isRight("debt ± 1%", -203));
  assert.ok(isRight("p", 0.1 + 0.2) && !isRight("p", 0.301) && !isRight("unknown ± 9", 0));
  for (const text of ["", "p ±", "p 0.05", "p ± -1", "3"])
    assert.equal(readSought(text), undefined);
});

test("notes belong to their beat, and the class's copy lacks only them", () => {
  const blocks = [fence("scene=dice"), "Seen [here][r].\n", fence("Of {{rolls}}.", "notes")];
  const markdown = [...blocks, "[r]: https://example.org\n", "Also seen.\n"].join("\n");
  const [[mine], [theirs]] = [markdown, withoutNotes(markdown)].map((it) => parseLesson(it).beats);
  assert.deepEqual(mine.mentions, [{ kind: "fact", name: "rolls", line: 8 }]);
  assert.deepEqual([mine.notes.length, theirs.notes.length], [1, 0]);
  assert.deepEqual(theirs.text, mine.text);
});

test("what a hand or a word processor changes means the same", () => {
  const clean = [fence("scene=dice&alpha=4"), fence("rolls >= -3\nrolls != 2", "task")].join("");
  const untidy = clean
    .replace("crp-viz", "Crp–viz")
    .replace("crp-viz task", "crpviz\u00a0Task")
    .replace("&alpha=4", " & alpha = 4")
    .replace(">= -", "≥ −")
    .replace("!=", "≠");
  assert.deepEqual(parseLesson(untidy), parseLesson(clean));
});

test("a block or a choice that Markdown would pass over is a mistake", () => {
  const first = fence("scene=dice");
  const cases = [
    ["```crp-vis\nstep=3\n```\n", "5 block"],
    [`\`\`\`crp-viz\nstep=3\n\nWords.\n\n${fence("step=4")}`, "5 unclosed"],
    ["```crp-viz notes\nWords.\n", "5 unclosed"],
    ["- An item\n  ```crp-viz notes\n  Words.\n  ```\n", "6 nested"],
    ["- [] No\n- [x] Yes\n", "5 choices"],
  ];
  for (const [text, mistake] of cases)
    assert.deepEqual(mistakesOf(lessonOf(first, text)), [mistake]);
  assert.deepEqual(mistakesOf(lessonOf(first, "````crp-viz notes\n```r\nx\n```\n````\n")), []);
});

test("notes that were misspelt do not reach the class", () => {
  const markdown = [fence("scene=dice"), fence("Secret.", "note"), "```r\nshown\n```\n"].join("\n");
  assert.match(withoutNotes(markdown), /shown/);
  assert.doesNotMatch(withoutNotes(markdown), /Secret/);
});
