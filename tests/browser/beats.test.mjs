// Within one beat of the course: its numbers, coloured words, question and task.
import assert from "node:assert/strict";
import { assertAccessible, part, ready, snapshot } from "./figure.mjs";
import { browserTest, PHONE, say } from "./harness.mjs";
import { arrives, reads, STILL, siteWith } from "./learner.mjs";
import { dragOn } from "./reader.mjs";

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
  await dragTo(0.9);
  assert.ok(await page.locator(".task .done").isVisible());
  await dragTo(0.2);
  await page.mouse.up();
  assert.ok(await page.locator(".task .to_do").isVisible(), "passing over the answer counted");
  await page.mouse.down();
  const many = await dragTo(0.9);
  await page.mouse.up();
  await page.mouse.move(x + 0.2 * width, y + height / 2);
  await page.mouse.down();
  assert.ok((await dragTo(0.2)) < 10);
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

browserTest("Tab leads from the header through a task to its slider", async ({ t, open }) => {
  const page = await open(`${siteWith(t)}#chapter=howmany&beat=3`, STILL);
  await arrives(page, 3);
  await page.focus("#theme");
  const isOnSlider = () =>
    page.$eval("crp-viz", ({ shadowRoot }) => shadowRoot.activeElement?.type === "range");
  for (let presses = 0; presses < 8 && !(await isOnSlider()); presses++) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("End");
  await reads(page, ".answered .reply", "You made");
  await arrives(page, 3);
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

    await page.keyboard.press("ArrowDown");
    await arrives(page, 2);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    assert.equal(await page.innerText(".meaning"), "How much it attracts.");
    await page.keyboard.press("Escape");
    assert.equal(await page.innerText(".meaning"), "");
  },
);
