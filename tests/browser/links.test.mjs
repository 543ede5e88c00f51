// Fuzzes the link reader, from the address through to the picture.
import assert from "node:assert/strict";
import { colours, onFigure, textOf } from "./figure.mjs";
import { browserTest, PAGE, SCENES } from "./harness.mjs";

const COMMON = [
  "v",
  "seed",
  "step",
  "until",
  "loop",
  "speed",
  "guess",
  "edits",
  "highlight",
  "controls",
  "panels",
  "lang",
  "theme",
];
const FOREIGN = ["src", "style", "onclick", "__proto__", "a b", ""];
const ODD = [
  "",
  "0",
  "1",
  "2",
  "7",
  "-1",
  "0.5",
  "1e999",
  "1e-320",
  "NaN",
  "abc",
  "none",
  "true",
  "%",
  "%00",
  "%F0%9F%8D%9C",
  "１２",
  "1,1,2",
  "1,,",
  "0:1",
  "3:x:1,2;",
  "<img src=x>",
  "9".repeat(400),
  "{count}",
];

/** The Lehmer generator: the same links on every run. */
function picker(seed) {
  let state = seed;
  return (options) => {
    state = (state * 48271) % 2147483647;
    return options[state % options.length];
  };
}

for (const [index, scene] of SCENES.entries()) {
  browserTest(
    `any link to ${scene.name} gives a picture, and a link that reads back`,
    async ({ open }) => {
      const pick = picker(index + 1);
      const page = await open(`${PAGE}#seed=7`, { width: 700, height: 600 });
      const visit = (fragment) =>
        onFigure(
          page,
          async (figure, fragment) => {
            history.replaceState(null, "", fragment);
            dispatchEvent(new PopStateEvent("popstate"));
            await figure.ready;
            return {
              link: figure.link(),
              state: figure.snapshot(),
              names: figure.getAttributeNames(),
            };
          },
          fragment,
        );

      for (let round = 0; round < 25; round++) {
        const pairs = Array.from({ length: pick([1, 2, 3, 5]) }, () => {
          const { name, min, max, options } = pick(scene.parameters);
          const limits = [min, max, ...(options ?? [])].filter((value) => value != null);
          const odd = [pick([name, pick(COMMON), pick([...COMMON, ...FOREIGN])]), pick(ODD)];
          return pick([odd, odd, [name, pick([...limits, 1])]]).join("=");
        });
        const fragment = `#scene=${scene.name}&seed=7&step=3&${pairs.join("&")}`;
        const { link, state, names } = await visit(fragment);
        assert.equal(await page.locator(".broken").count(), 0, fragment);
        assert.ok(!FOREIGN.some((name) => names.includes(name)), fragment);
        assert.doesNotMatch(await textOf(page, "[aria-live]"), /NaN|\binf\b/, fragment);
        assert.ok((await colours(page)) > 10, fragment);
        assert.deepEqual((await visit(link)).state, state, `${fragment} then ${link}`);
      }
    },
  );
}
