// Getting about the course: scrolling, keys, the address, the lab and presenting.
import assert from "node:assert/strict";
import { format } from "../../scripts/course/chapters.mjs";
import { walk } from "../../scripts/course/walk.mjs";
import { assertAccessible, frames, reaches, snapshot, textOf } from "./figure.mjs";
import { browserTest, inEveryBrowser, PAGE, PHONE, say, watchRequests } from "./harness.mjs";
import { arrives, FIRST, reads, STILL, siteWith } from "./learner.mjs";
import { dragOn } from "./reader.mjs";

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
  "a presentation visits the lab in the beat's state, and goes on",
  async ({ t, open }) => {
    const page = await open(`${siteWith(t)}#chapter=howmany&beat=3`, STILL);
    const beatsInView = () => page.locator("[data-beat]:visible").count();
    await page.click(".present");
    const { assignments } = await arrives(page, 3);
    await page.click(".to-lab");
    assert.deepEqual((await snapshot(page)).assignments, assignments);
    assert.match(page.url(), /scene=restaurant/);
    await page.getByRole("button", { name: say("en", "shell.present"), exact: true }).click();
    await page.waitForFunction(() => document.fullscreenElement?.localName === "crp-viz");
    await page.goBack();
    await arrives(page, 3);
    await frames(page);
    assert.equal(await beatsInView(), 1);
    await page.reload();
    await arrives(page, 3);
    assert.equal(await beatsInView(), 1);
    await page.keyboard.press("Escape");
    await page.reload();
    await arrives(page, 3);
    assert.equal(await beatsInView(), 4);
  },
);

browserTest("after a choice of language, the keys move by beats", async ({ t, open }) => {
  const page = await open(`${siteWith(t)}#chapter=howmany`, STILL);
  await arrives(page, 1);
  await page.focus("#language");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("PageDown");
  await arrives(page, 2);
  assert.equal(await page.getAttribute("html", "lang"), "ja");

  // A test cannot click in the browser's own list of options.
  await page.focus("#language");
  await page.dispatchEvent("#language", "pointerdown");
  await page.selectOption("#language", "en");
  await page.keyboard.press("ArrowDown");
  await arrives(page, 3);
  assert.equal(await page.getAttribute("html", "lang"), "en");
});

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
