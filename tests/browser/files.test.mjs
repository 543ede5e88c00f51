// Every way to give a figure one's own data.
import assert from "node:assert/strict";
import {
  browserTest,
  inBothBrowsers,
  onFigure,
  post,
  ready,
  serve,
  snapshot,
  textOf,
} from "./harness.mjs";

const ROWS = Array.from(
  { length: 40 },
  (_, i) => `${(i % 2) * 10 + Math.sin(i)},${Math.cos(i)}`,
).join("\n");
const CSV = `length,width\n${ROWS}\n`;
const MIXTURE = `scene="mixture" seed="7"`;

/** How many points the figure holds, counted once they all sit. */
async function points(page) {
  await onFigure(page, (figure) => figure.step(400));
  return (await snapshot(page)).assignments.length;
}

async function pick(page, buffer) {
  await page.getByRole("button", { name: "Your data…" }).click();
  await page.setInputFiles("[type=file]", { name: "mine.csv", mimeType: "text/csv", buffer });
  await ready(page);
}

inBothBrowsers(
  "`src` and a child script give the same run, at the step asked for",
  async ({ t, open }) => {
    const tags = `<crp-viz ${MIXTURE} step="200" src="mine.csv"></crp-viz>
    <crp-viz id="inline" ${MIXTURE} step="200"><script type="text/csv">
      ${CSV.replaceAll("\n", "\n      ")}</script></crp-viz>`;
    const page = await open(await serve(t, { "/": post(tags, "/crp-viz.js"), "/mine.csv": CSV }));
    const { assignments, step } = await snapshot(page);
    assert.deepEqual([assignments.length, step], [40, 200]);
    assert.deepEqual((await snapshot(page, "#inline")).assignments, assignments);
    assert.doesNotMatch(await onFigure(page, (figure) => figure.link()), /mine/);

    await onFigure(page, (figure) => figure.setAttribute("src", "missing.csv"));
    assert.deepEqual((await snapshot(page)).assignments, assignments);
    assert.match(await textOf(page, ".error"), /missing\.csv.*404/);
    await onFigure(page, (figure) => figure.removeAttribute("src"));
    assert.equal(await points(page), 272);
  },
);

browserTest(
  "a file is picked, a bad one loses nothing, and the built-in set returns",
  async ({ openPost }) => {
    const page = await openPost(`<crp-viz ${MIXTURE}></crp-viz>`);
    await pick(page, Buffer.from(CSV));
    assert.equal(await points(page), 40);
    const bad = [
      [`${CSV}1,2,3\n`, /42/],
      ["", /empty/],
      ["1,2\n".repeat(7e6), /25 MB/],
    ];
    for (const [text, cause] of bad) {
      await pick(page, Buffer.from(text));
      assert.match(await textOf(page, ".error"), cause);
      assert.equal((await snapshot(page)).assignments.length, 40);
    }
    await page.getByRole("button", { name: "Your data…" }).click();
    await page.getByRole("button", { name: "Back to the built-in data" }).click();
    assert.equal(await points(page), 272);
    assert.equal(await textOf(page, ".error"), "");
  },
);

browserTest(
  "data is dropped, pasted on the figure, or pasted in the dialog",
  async ({ openPost }) => {
    const page = await openPost(`<crp-viz ${MIXTURE}></crp-viz>`);
    const firstRows = (count) =>
      CSV.split("\n")
        .slice(0, count + 1)
        .join("\n");
    await page.locator("canvas").evaluate((canvas, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "mine.csv"));
      canvas.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    }, CSV);
    assert.equal(await points(page), 40);

    await page.locator("canvas").evaluate(
      (canvas, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        canvas.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      firstRows(30).replaceAll(",", "\t"),
    );
    assert.equal(await points(page), 30);

    await page.getByRole("button", { name: "Your data…" }).click();
    await page.fill("dialog textarea", firstRows(20));
    await page.getByRole("button", { name: "Use this text" }).click();
    assert.equal(await points(page), 20);
  },
);

browserTest("the encoding can be picked, and column names stay text", async ({ openPost }) => {
  const page = await openPost(`<crp-viz ${MIXTURE}></crp-viz>`);
  const heightInShiftJis = Buffer.from([0x90, 0x67, 0x92, 0xb7]);
  await pick(page, Buffer.concat([heightInShiftJis, Buffer.from(`,<b>x</b>\n${ROWS}`)]));
  await page.getByRole("button", { name: "Your data…" }).click();
  await page.selectOption("[name=encoding]", "shift_jis");
  await ready(page);
  const options = await page.locator("option").allTextContents();
  assert.ok(options.includes("身長") && options.includes("<b>x</b>"), `${options}`);
});

browserTest("own data outlasts removal, and a visit to another scene", async ({ openPost }) => {
  const page = await openPost(`<crp-viz ${MIXTURE}></crp-viz>`);
  await pick(page, Buffer.from(CSV));
  await points(page);
  const before = await snapshot(page);
  await onFigure(page, async (figure) => {
    figure.remove();
    while (figure.shadowRoot.querySelector("canvas").width > 0)
      await new Promise(requestAnimationFrame);
    document.body.append(figure);
  });
  assert.deepEqual(await snapshot(page), before);
  for (const scene of ["restaurant", "mixture"]) {
    await onFigure(page, (figure, scene) => figure.setAttribute("scene", scene), scene);
    await ready(page);
  }
  assert.equal(await points(page), 40);
});
