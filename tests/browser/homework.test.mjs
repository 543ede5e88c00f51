// Students answer with numbers of their own, and the teacher gets one table.
import assert from "node:assert/strict";
import { join } from "node:path";
import * as wasm from "../../build/crp_viz.js";
import { assertAccessible, snapshot } from "./figure.mjs";
import {
  browserTest,
  fileUrl,
  folderWith,
  inEveryBrowser,
  PAGE,
  PHONE,
  serve,
} from "./harness.mjs";
import { downloaded } from "./reader.mjs";
import {
  answer,
  atBeat,
  click,
  drop,
  fence,
  goTo,
  goToBeat,
  linkToLesson,
  openLesson,
  pick,
  sees,
} from "./teacher.mjs";

const HOMEWORK = `# Homework

${fence("scene=restaurant&seed=student&alpha=2&step=40&controls=alpha")}

Table 1 has {{size_1}}. What is its chance?

${fence("chance_1 ± 1%", "number")}

> Add the weights up.

${fence("step=3")}

Is it sure?

- [ ] Yes
- [x] No
`;

function withSeed(seed) {
  const keep = (seed) => {
    localStorage["crp-viz:course"] ??= JSON.stringify({ version: 1, answers: {}, seed });
  };
  return { before: (page) => page.addInitScript(keep, seed) };
}

async function sizeOfFirstTable(page) {
  await atBeat(page, 1);
  return (await snapshot(page)).assignments.filter((table) => table === 0).length;
}

async function handIn(t, page, name) {
  await page.getByLabel("Your name or student number").fill(name);
  return `${(await downloaded(t, page, "Save my answers as a file")).bytes}`;
}

browserTest("homework is answered, handed in and marked", async ({ t, open }) => {
  const teacher = await open(`${await serve(t)}/index.html#lessons`);
  await openLesson(teacher, HOMEWORK);
  const link = await linkToLesson(teacher);

  const first = await open(link, withSeed(7));
  const size = await sizeOfFirstTable(first);
  await answer(first, "a half", "Type a number");
  await answer(first, `${size}/40`, "Not quite.");
  await sees(first, "Add the weights up.");
  const early = await handIn(t, first, "=S1");
  await goToBeat(first, 1);
  await answer(first, `${size}／４２`, "Right.");
  await first.reload();
  await sees(first, "Right.", ".number-box");
  assert.equal(await sizeOfFirstTable(first), size);
  await assertAccessible(first);
  await goToBeat(first, 2);
  await click(first, "No");
  const late = await handIn(t, first, "=S1");

  // The second copies the first one's number.
  const second = await open(link, withSeed(8));
  const otherSize = await sizeOfFirstTable(second);
  assert.notEqual(otherSize, size);
  await answer(second, `${size}/42`, "Not quite.");
  const copied = await handIn(t, second, "<b>S2</b>");

  // Mending the words, the order and the panels loses no answer.
  await goTo(teacher, "Write");
  await teacher.fill(
    ".source",
    HOMEWORK.replace("# Homework", `# Week 1\n\n${fence("scene=dice")}`).replace(
      "controls=alpha",
      "panels=room",
    ),
  );
  await drop(teacher, {
    "late.json": late,
    "early.json": early,
    "copied.json": copied,
    "cv.json": "{}",
  });
  await sees(teacher, "“cv.json” is not a file of answers.");
  await teacher.locator(".desk[aria-busy=false]").waitFor();
  await assertAccessible(teacher);
  const rows = `${(await downloaded(t, teacher, "Save the table as CSV")).bytes}`
    .trim()
    .split("\r\n");
  const chance = (size) => Number((size / 42).toPrecision(7));
  const renamed = "Saved from a lesson named “Homework”.";
  assert.deepEqual(rows.slice(1).sort(), [
    `"'=S1",7,2,1,${chance(size)},${chance(size)},1,B,B,1,${renamed},late.json`,
    `<b>S2</b>,8,0,0,${chance(size)},${chance(otherSize)},0,,B,0,${renamed},copied.json`,
  ]);

  await pick(teacher, {
    "twin.json": late.replace("=S1", "S3"),
    "other.json": JSON.stringify({ ...JSON.parse(late), lesson: "Other", answers: {} }),
  });
  await sees(teacher, "Same seed as =S1.");
  await sees(teacher, "“other.json” answers another lesson");

  const namesake = JSON.stringify({ ...JSON.parse(late), seed: 9 });
  await pick(teacher, { "again.json": late.replace("=S1", "= ｓ1"), "namesake.json": namesake });
  await sees(teacher, "The same name has another seed");
  assert.equal(await teacher.locator(".marks tbody tr").count(), 4);

  // Answers to a question that has changed are marked on the lesson as it was given out.
  await goTo(teacher, "Write");
  await teacher.fill(".source", HOMEWORK.replace("step=40", "step=41"));
  await goTo(teacher, "Marks");
  await sees(teacher, "open the link or the offline file that you gave out");
  await teacher.goto(link);
  await atBeat(teacher, 1);
  await drop(teacher, { "late.json": late });
  await sees(teacher, `✓ ${chance(size)}`);
});

browserTest(
  "a student's seed is drawn once, and a class's answers are not kept",
  async ({ open }) => {
    const page = await open(`${PAGE}#lessons`);
    await openLesson(page, HOMEWORK);
    const { seed } = await snapshot(page);
    await goTo(page, "Read and present");
    await page.reload();
    await atBeat(page, 1);
    assert.equal((await snapshot(page)).seed, seed);
    await click(page, "Present");
    await page.keyboard.press("PageDown");
    await sees(page, "Right.", ".number-box");
    await page.keyboard.press("Escape");
    await page.locator(".number-box:not(.right)").waitFor();
  },
);

const FIGURE = fence("scene=restaurant&seed=7&step=14");
const YES = `${FIGURE}\n\nIs it random?\n\n- [x] Yes\n- [ ] No\n\n`;
const NO = `${FIGURE}\n\nIs it sure?\n\n- [ ] Yes\n- [x] No\n\n`;
const linkTo = (markdown) => `${PAGE}#shared=${wasm.packText(markdown)}`;
const marksOf = (page) => page.locator(".marks tbody td").allTextContents();

browserTest("an answer stays with its question, and with its lesson", async ({ t, open }) => {
  const student = await open(linkTo(`# A\n\n${YES}${NO}`), withSeed(7));
  await student.locator("[data-beat='1'] button.right").click();
  await student.locator("[data-beat='2'] button.right").click();
  const file = await handIn(t, student, "S1");
  await student.goto(linkTo(`# B\n\n${YES}`));
  await student.locator(".beat.answered").waitFor();
  await student.locator("button.wrong").click();
  const other = await handIn(t, student, "S1");

  const teacher = await open(linkTo(`# A\n\n${NO}${YES}`));
  await drop(teacher, { "a.json": file, "b.json": other });
  await sees(teacher, "Saved from a lesson named “B”.");
  assert.deepEqual((await marksOf(teacher)).slice(0, 6), ["7", "2", "2", "✓ B", "✓ A", ""]);
});

browserTest("a task that was shown is not right at first try", async ({ t, open }) => {
  const task = `${FIGURE}\n\n${fence("tables >= 8", "task")}\n\n${fence("alpha=50", "answer")}`;
  const page = await open(linkTo(task), withSeed(7));
  await click(page, "Show me");
  await page.locator(".beat.answered").waitFor();
  await drop(page, { "a.json": await handIn(t, page, "S1") });
  await sees(page, "✓ done");
  assert.deepEqual((await marksOf(page)).slice(0, 3), ["7", "1", "0"]);
});

browserTest("the printed answer is within the question's tolerance", async ({ open }) => {
  const lesson = `${fence("scene=restaurant&seed=7&alpha=1&step=7")}\n\n`;
  const page = await open(`${linkTo(lesson + fence("chance_new ± 1%", "number"))}&tool=give`);
  assert.equal(await page.textContent(".handout .blank"), "0.125");
});

browserTest("a number is not judged on data that stands in for the lesson's", async ({ open }) => {
  const beat = `${fence("scene=mixture&files=0123456789abcdef")}\n\nOf {{data_points}} rows.\n\n`;
  const page = await open(linkTo(beat + fence("data_points", "number")));
  await answer(page, "272", "Load this beat’s data");
  await sees(page, "Of … rows.");
});

browserTest("no file is saved that lacks a number which she typed", async ({ t, open }) => {
  const page = await open(linkTo(`${FIGURE}\n\n${fence("customers", "number")}\n\n${YES}`));
  await answer(page, "9", "Not quite.");
  await page.fill(".number-box input", "14");
  await page.getByLabel("Your name or student number").fill("S1");
  await click(page, "Save my answers as a file");
  await sees(page, "Not counted yet", ".number-box:focus-within");
  await page.keyboard.press("Enter");
  await sees(page, "Right.", ".number-box");
  const { answers } = JSON.parse(await handIn(t, page, "S1"));
  assert.deepEqual(Object.values(answers), [{ first: 9, last: 14 }]);
});

browserTest("numbers and marks that wait for their data come with it", async ({ t, open }) => {
  const file = join(folderWith(t, { "a.csv": "x,y\n1,2\n2,1\n8,9\n9,7\n5,5\n" }), "a.csv");
  const give = async (page) => {
    await click(page, "Load the data…");
    await page.setInputFiles("dialog input[type=file]", file);
  };
  const lab = await open(`${PAGE}#scene=mixture&own=true`);
  await give(lab);
  await lab.locator(".file-line").waitFor();
  const key = await lab.evaluate(() => document.querySelector("crp-viz").save().filesKey);

  const beat = `${fence(`scene=mixture&files=${key}`)}\n\nOf {{data_points}} rows.\n\n`;
  const link = linkTo(beat + fence("data_points", "number"));
  const student = await open(link);
  await answer(student, "5", "Load this beat’s data");
  await give(student);
  await sees(student, "Of 5 rows.");
  await sees(student, "Right.", ".number-box");

  const teacher = await open(link);
  await drop(teacher, { "a.json": await handIn(t, student, "S1") });
  await sees(teacher, "cannot be marked without the data of beat 1");
});

browserTest("a figure with a message leaves a phone room to hand in", async ({ t, open }) => {
  const lacksData = `${HOMEWORK}\n${fence("scene=mixture&files=0123456789abcdef")}`;
  const page = await open(`${PAGE}#shared=${wasm.packText(lacksData)}&beat=3`, PHONE);
  await page.locator(".notice").waitFor();
  assert.equal(JSON.parse(await handIn(t, page, "S1")).student, "S1");
});

/** These keep to the calls that every browser's driver has. */
const shows = (page, css, text = "") =>
  page.waitForFunction(
    ([css, text]) => document.querySelector(css)?.textContent.includes(text),
    [css, text],
  );

async function press(page, name) {
  const all = "button:enabled, a";
  const isThere = ([all, name]) =>
    [...document.querySelectorAll(all)].some((it) => it.textContent === name);
  await page.waitForFunction(isThere, [all, name]);
  const find = (body, [all, name]) =>
    [...body.querySelectorAll(all)].find((it) => it.textContent === name);
  await (await (await page.$("body")).evaluateHandle(find, [all, name])).click();
}

/** The text of the file that a button would save. */
async function savedBy(page, name) {
  await page.evaluate(() => {
    window.saved = undefined;
    URL.createObjectURL = (blob) =>
      void blob.text().then((text) => Object.assign(window, { saved: text }));
    HTMLAnchorElement.prototype.click = () => {};
  });
  await press(page, name);
  await page.waitForFunction("!!window.saved");
  return page.evaluate(() => window.saved);
}

inEveryBrowser("homework goes from an empty page to the table of marks", async ({ t, open }) => {
  const teacher = await open(`${await serve(t)}/index.html#lessons`);
  await press(teacher, "New lesson");
  await press(teacher, "Add as a new beat");
  await teacher.keyboard.type("Count to $K$.");
  await shows(teacher, ".preview math");
  await press(teacher, "+ Number");
  await shows(teacher, ".preview .number-box");
  const { tables } = await teacher.evaluate(() => document.querySelector("crp-viz").facts());
  await press(teacher, "Remove");
  await shows(teacher, ".preview", "Set the figure up");
  // What Ctrl+Z does, for which WebKit's test browser has no key.
  await teacher.evaluate(() => document.execCommand("undo"));
  await shows(teacher, ".preview", "Count to");
  await teacher.reload();
  await shows(teacher, ".preview .number-box");

  await press(teacher, "Give out");
  await teacher.waitForFunction('document.querySelector(".handout img")?.naturalWidth > 0');
  const link = await teacher.evaluate(() => document.querySelector("[name=lesson]").value);
  const offline = await savedBy(teacher, "Save one offline file");
  const student = await open(fileUrl(folderWith(t, { "a.html": offline }), "a.html"));
  await shows(student, "[aria-current=step] .number-box");
  await student.click(".number-box input");
  await student.keyboard.type(tables.text);
  await student.keyboard.press("Enter");
  await shows(student, ".number-box.right");
  await student.click(".hand-in input");
  await student.keyboard.type("S1");
  const answers = await savedBy(student, "Save my answers as a file");

  const marker = await open(link.replace("#", "#tool=mark&"));
  await shows(marker, ".desk [type=file]");
  const file = join(folderWith(t, { "S1.json": answers }), "S1.json");
  await marker.chooseFiles(await marker.$(".desk [type=file]"), [file]);
  await shows(marker, ".marks td.right", tables.text);
});

browserTest("a new task comes with controls to do it with", async ({ t, open }) => {
  const page = await open(`${await serve(t)}/index.html#lessons`);
  await press(page, "New lesson");
  await press(page, "Add as a new beat");
  await press(page, "+ Task");
  await page.getByRole("link", { name: "Read and present", exact: true }).click();
  await page.locator(".stage .accent [type=range]").press("End");
  await page.waitForSelector(".answered .task");
});
