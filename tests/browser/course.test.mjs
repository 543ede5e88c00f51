// The course's machinery, on two small chapters of its own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readTexts, withTexts } from "../../scripts/build/texts.mjs";
import { format } from "../../scripts/course/chapters.mjs";
import { walk } from "../../scripts/course/walk.mjs";
import { ROOT } from "../../scripts/tools.mjs";
import { assertAccessible, frames, part, reaches, ready, snapshot, textOf } from "./figure.mjs";
import {
  browserTest,
  fileUrl,
  folderWith,
  inEveryBrowser,
  PAGE,
  PHONE,
  say,
  watchRequests,
} from "./harness.mjs";
import { dragOn } from "./reader.mjs";

const FIRST = `# First

~~~crp-viz
scene=restaurant&seed=7&alpha=1&step=5&panels=room,bar
~~~

{{customers}} sit, most at [table 1](mark:1). A [weight](term:weight "How much it attracts.") waits.

~~~crp-viz
step=6&held
~~~

Is step {{step}} sure? Each has a weight.

- [ ] Yes
  > Think again.
- [x] No
  > Good, at step {{step}}.

~~~crp-viz answer
step=7
~~~

~~~crp-viz
step=30&panels=room&controls=alpha
~~~

Make ten of {{tables}} at $\\alpha = {{alpha}}$.

~~~crp-viz task
tables >= 10
~~~

~~~crp-viz answer
alpha=8
~~~

You made {{tables}}.

~~~crp-viz
until=40&speed=30&autoplay
~~~

Now {{customers}}.

---

In short.

## Sources

A source.
`;

const SECOND = `# Second

~~~crp-viz
scene=dice&seed=7&step=3&until=5&onclick=window.ran=1&src=x.csv
~~~

<img src=x onerror="window.ran=1"> [run](javascript:window.ran=1) $\\href{javascript:window.ran=1}{x}$
![far](https://example.org/x.png) [safe](https://example.org/)

~~~crp-viz
step=20
~~~

${"A long beat, which no phone can hold. ".repeat(20)}
`;

const STILL = { reducedMotion: "reduce" };

/** The address of the built page with other chapters in it. */
function siteWith(t, howmany = FIRST) {
  const texts = readTexts();
  for (const [lang, { cover }] of Object.entries(texts.chapters)) {
    texts.chapters[lang] = { cover, howmany, restaurant: SECOND };
  }
  const html = withTexts(readFileSync(`${ROOT}dist/index.html`, "utf8"), texts);
  return fileUrl(folderWith(t, { "index.html": html }), "index.html");
}

/** Each driver has its own way to pass an argument, and all take source text. */
function waitUntil(page, test, argument) {
  return page.waitForFunction(`(${test})(${JSON.stringify(argument)})`);
}

/** Waits until the beat is current, in view and in the address. Returns the figure's snapshot. */
async function arrives(page, beat, chapter = "howmany") {
  const isThere = ([beat, chapter]) => {
    const node = document.querySelector(`[data-beat="${beat}"][aria-current=step]`);
    const { top } = node?.getBoundingClientRect() ?? {};
    const isInView = top > 40 && top < innerHeight - 150;
    return isInView && location.hash.startsWith(`#chapter=${chapter}&beat=${beat}`);
  };
  await waitUntil(page, isThere, [beat, chapter]);
  return snapshot(page);
}

function reads(page, css, text) {
  const holds = ([css, text]) => document.querySelector(css)?.textContent.includes(text);
  return waitUntil(page, holds, [css, text]);
}

browserTest(
  "the page opens on tables that fill, or are full if motion is reduced",
  async ({ open }) => {
    const [watched, assertNoRequests] = watchRequests();
    const page = await open(PAGE, watched);
    await reaches(page, 2);
    await page.click(".cover .replay");
    await reads(page, ".cover .replay", say("en", "course.play_on"));
    await page.click(".cover .onward");
    await page.waitForSelector("[data-beat='1'][aria-current]");
    assertNoRequests(page);

    const still = await open(PAGE, { ...STILL, ...PHONE });
    const { step } = await snapshot(still);
    await frames(still);
    assert.ok(step > 20 && step === (await snapshot(still)).step);
    await assertAccessible(still);
  },
);

inEveryBrowser(
  "arrows and a clicker move by beats, and a reload keeps the place",
  async ({ t, open }) => {
    const page = await open(`${siteWith(t)}#chapter=howmany`);
    assert.equal((await arrives(page, 1)).step, 5);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("PageDown");
    assert.equal((await arrives(page, 3)).step, 30);
    await page.reload();
    assert.equal((await arrives(page, 3)).step, 30);
    await page.keyboard.press("ArrowDown");
    await reads(page, "[data-beat='4']", "Now 40.");
    await page.keyboard.press("PageUp");
    assert.equal((await arrives(page, 3)).step, 30);
  },
);

const PLAYED = `# Played

~~~crp-viz
scene=restaurant&seed=7&alpha=1&panels=room
step=2&until=5&speed=1&autoplay
~~~

Now {{customers}}, and in the end {{customers@end}}.

~~~crp-viz
step=6&held
~~~

Is it [the last table](mark:{{tables}})?

- [x] Yes
  > Good.

~~~crp-viz answer
held=false
~~~
`;

browserTest(
  "a beat tells its outcome as it plays, and goes on after a pause",
  async ({ t, open }) => {
    const page = await open(`${siteWith(t, PLAYED)}#chapter=howmany`);
    const button = "[data-beat='1'] .replay";
    await reads(page, button, say("en", "shell.pause"));
    await page.click(button);
    await reads(page, button, say("en", "course.play_on"));
    await reads(page, "[data-beat='1']", "in the end 5.");
    const { step } = await snapshot(page);
    assert.ok(step < 5);

    await page.evaluate(() => {
      window.steps = [];
      const figure = document.querySelector("crp-viz");
      figure.addEventListener("crp-draw", () => steps.push(figure.snapshot().step));
    });
    await page.click(button);
    await reads(page, "[data-beat='1']", "Now 5,");
    await reads(page, button, say("en", "course.replay"));
    const steps = await page.evaluate(() => steps);
    assert.deepEqual([Math.min(...steps) >= step, steps.at(-1)], [true, 5]);
  },
);

browserTest(
  "an answered question's words keep their colours after a reload",
  async ({ t, open }) => {
    const page = await open(`${siteWith(t, PLAYED)}#chapter=howmany&beat=2`, STILL);
    await page.click(".choices button");
    await page.reload();
    await page.waitForFunction(() => {
      const { style, dataset } = document.querySelector("[aria-current=step] .mark") ?? {};
      const color = style?.getPropertyValue("--mark");
      return color && color === document.querySelector("crp-viz").colorOf(dataset.mark);
    });
  },
);

browserTest("scrolling meets every beat in turn, wide and on a phone", async ({ t, open }) => {
  for (const size of [{}, { width: 390, height: 664 }]) {
    const page = await open(siteWith(t), { ...size, ...STILL });
    const met = [];
    await page.mouse.move(100, 500);
    while (!(await page.$(".ending.current"))) {
      await page.mouse.wheel(0, 170);
      await frames(page, 3);
      const [beat] = await page.$$eval("[aria-current=step]", (all) =>
        all.map((one) => one.dataset.beat),
      );
      if (beat && beat !== met.at(-1)) met.push(beat);
    }
    assert.deepEqual(met, ["1", "2", "3", "4"]);
    await page.click(".ending .onward");
    await arrives(page, 1, "restaurant");
    await page.goBack();
    await arrives(page, 4);
    await page.setViewportSize({ width: 664, height: 390 });
    await frames(page, 3);
    await arrives(page, 4);
  }
});

browserTest(
  "the lab opens in the beat's state, and Back keeps the place and the language",
  async ({ t, open }) => {
    const site = siteWith(t);
    const page = await open(`${site}#chapter=howmany&beat=3&lang=ko`);
    const dragged = await dragOn(page, ".accent [type=range]", [0.5, 0.5], [0.6, 0.5]);
    await page.click(".to-lab");
    const inLab = await snapshot(page);
    assert.deepEqual(
      [inLab.assignments, inLab.parameters.alpha],
      [dragged.assignments, dragged.parameters.alpha],
    );
    assert.ok(await page.locator(".row .play").isVisible());
    await page.selectOption("#language", "ja");
    await page.goBack();
    assert.equal((await arrives(page, 3)).parameters.alpha, dragged.parameters.alpha);
    await page.reload();
    assert.equal((await arrives(page, 3)).parameters.alpha, dragged.parameters.alpha);
    assert.ok(await page.locator(".accent [type=range]").isVisible());
    assert.equal(await page.getAttribute("html", "lang"), "ja");
    await page.goto("about:blank");
    await page.goto(site);
    await page.getByText(say("ja", "course.resume")).click();
    await arrives(page, 3);
  },
);

browserTest(
  "an answer reveals, can be changed, outlasts a reload and can be cleared",
  async ({ t, open }) => {
    const page = await open(`${siteWith(t)}#chapter=howmany&beat=2`);
    const choose = (name) => page.getByRole("button", { name, exact: true }).click();
    assert.equal(await page.getByText("Think again.").isVisible(), false);
    await choose("Yes");
    await reads(page, ".lesson > [aria-live]", `${say("en", "course.wrong")} Think again.`);
    await choose("No");
    for (const _ of ["now", "after a reload"]) {
      await reads(page, ".reply.shown", "Good, at step 7.");
      await reads(page, "[data-beat='2']", "Is step 6 sure?");
      assert.equal((await snapshot(page)).step, 7);
      await page.reload();
    }
    await page.click("header summary");
    await assertAccessible(page);
    await page.getByText(say("en", "course.clear")).click();
    await page.reload();
    assert.equal((await arrives(page, 2)).step, 6);
    assert.equal(await page.locator(".reply.shown").count(), 0);
  },
);

browserTest("the next beat cannot be read while a question is open", async ({ t, open }) => {
  const page = await open(`${siteWith(t)}#chapter=howmany&beat=2`, STILL);
  const blurred = () =>
    page.$$eval(".stop:has([data-beat])", (stops) =>
      stops.map((stop) => getComputedStyle(stop).filter.includes("blur")),
    );
  await arrives(page, 2);
  assert.deepEqual(await blurred(), [false, false, true, true]);
  await page.getByRole("button", { name: "Yes", exact: true }).click();
  assert.deepEqual(await blurred(), [false, false, false, true]);
  await page.evaluate(() => location.assign("#chapter=howmany&beat=4"));
  await arrives(page, 4);
  assert.deepEqual(await blurred(), [false, false, false, false]);
});

browserTest("numbers follow a drag, and a task notices that it is met", async ({ t, open }) => {
  const page = await open(`${siteWith(t)}#chapter=howmany&beat=3&theme=dark`, STILL);
  await reads(page, "[data-beat='4']", "Now 40.");
  const { x, y, width, height } = await (await part(page, ".accent [type=range]")).boundingBox();
  const dragTo = async (share) => {
    await page.mouse.move(x + share * width, y + height / 2);
    const { tables, parameters } = await snapshot(page);
    await reads(page, "[data-beat='3'] p", `Make ten of ${tables} at α=${parameters.alpha}.`);
    return tables;
  };
  await dragTo(0.5);
  await page.mouse.down();
  assert.ok((await dragTo(0.3)) < 10);
  assert.equal(await page.locator(".answered").count(), 0);
  const many = await dragTo(0.9);
  await dragTo(0.2);
  await page.mouse.up();
  assert.equal(await page.innerText(".answered .reply p"), `You made ${many}.`);
  await assertAccessible(page);
  await page.keyboard.press("PageDown");
  assert.equal((await arrives(page, 4)).parameters.alpha, 1);
  await page.keyboard.press("PageUp");
  const { tables, parameters } = await arrives(page, 3);
  assert.equal(parameters.alpha, 8);
  await reads(page, ".answered .reply p", `You made ${tables}.`);
});

browserTest("an attempt outlasts another beat and another language", async ({ t, open }) => {
  const page = await open(`${siteWith(t)}#chapter=howmany&beat=3`, STILL);
  const { alpha } = (await dragOn(page, ".accent [type=range]", [0.5, 0.5], [0.3, 0.5])).parameters;
  assert.ok(alpha < 1);
  await page.keyboard.press("PageDown");
  assert.equal((await arrives(page, 4)).parameters.alpha, 1);
  await page.keyboard.press("PageUp");
  assert.equal((await arrives(page, 3)).parameters.alpha, alpha);
  await page.selectOption("#language", "ja");
  await reads(page, ".task", say("ja", "course.to_do"));
  assert.equal((await arrives(page, 3)).parameters.alpha, alpha);
  await page.click("header .present");
  await page.waitForFunction(
    () => document.querySelector("crp-viz").snapshot().parameters.alpha === 1,
  );
});

browserTest(
  "a word has its mark's colour and lights it, and a term gives its meaning",
  async ({ t, open }) => {
    const page = await open(`${siteWith(t)}#chapter=howmany`, { ...PHONE, ...STILL });
    const picture = () =>
      ready(page).then(() =>
        page.locator("crp-viz canvas").evaluate((canvas) => canvas.toDataURL()),
      );
    const plain = await picture();
    assert.equal(
      await page.$eval(".mark", (word) => word.style.getPropertyValue("--mark")),
      await page.$eval("crp-viz", (figure) => figure.colorOf("1")),
    );
    await page.tap(".mark");
    assert.notEqual(await picture(), plain);
    await page.keyboard.press("Enter");
    assert.equal(await picture(), plain);

    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await arrives(page, 2);
    await page.keyboard.press("Space");
    assert.equal(await page.innerText(".meaning"), "How much it attracts.");
    await page.keyboard.press("Escape");
    assert.equal(await page.innerText(".meaning"), "");
  },
);

browserTest(
  "presenting shows one beat, and a click reveals before it moves on",
  async ({ t, open }) => {
    const page = await open(`${siteWith(t)}#chapter=howmany&beat=2`);
    await page.click(".present");
    assert.equal(await page.locator("[data-beat]:visible").count(), 1);
    await page.keyboard.press("PageDown");
    await reads(page, ".reply.shown", "Good");
    for (let click = 0; click < 5; click++) await page.keyboard.press("PageDown");
    assert.equal((await arrives(page, 1, "restaurant")).step, 3);
    for (let click = 0; click < 2; click++) await page.keyboard.press("PageDown");
    await reaches(page, 5);
    await page.keyboard.press("PageDown");
    await page.keyboard.press("Escape");
    assert.equal((await arrives(page, 2, "restaurant")).step, 20);
    await page.goBack();
    await arrives(page, 4);
    assert.equal(await page.locator(".answered").count(), 0, "the class's answer was kept");
  },
);

browserTest(
  "HTML and script addresses stay text, and a tall beat can be read by key",
  async ({ t, open }) => {
    const [watched, assertNoRequests] = watchRequests();
    const page = await open(`${siteWith(t)}#chapter=restaurant&beat=0`, {
      ...watched,
      ...PHONE,
      ...STILL,
    });
    assert.match(
      await page.innerText("[data-beat='1']"),
      /<img src=x onerror=.*\[run\]\(javascript:/,
    );
    const addresses = await page.$$eval(".beat [href], main [src], main [onclick]", (all) =>
      all.map((node) => node.href),
    );
    assert.deepEqual(addresses, ["https://example.org/"]);
    assert.equal(await textOf(page, ".error"), "");
    assertNoRequests(page);

    await page.evaluate(() => location.assign("#chapter=restaurant&beat=99"));
    await arrives(page, 2, "restaurant");
    let lowest = Infinity;
    while (!(await page.$(".ending.current"))) {
      lowest = await page.$eval("[data-beat='2']", (beat) => beat.getBoundingClientRect().bottom);
      await page.keyboard.press("ArrowDown");
      await frames(page, 3);
    }
    assert.ok(lowest <= PHONE.height);
  },
);

browserTest("the walk through a chapter finds what is wrong with it", async ({ t, open }) => {
  const markdown = FIRST.replace(
    "{{customers}} sit",
    `{{guests}} [here](mark:door9) ${"word ".repeat(99)} sure`,
  )
    .replace("Is step {{step}} sure?", 'Is it [sure](term:sure "Certain.")?')
    .replace("alpha=8", "alpha=2");
  const page = await open(`${siteWith(t, markdown)}#chapter=howmany`, { ...PHONE, ...STILL });
  const chapter = { name: "howmany", lang: "en", file: "f", lesson: format.parseLesson(markdown) };
  const faults = (await walk(page, chapter, [chapter], { beats: [1, 3] })).join("\n");
  for (const fault of [/out of view/, /guests/, /door9/, /"sure" before/, /does not meet/]) {
    assert.match(faults, fault);
  }
});
