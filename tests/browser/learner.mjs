// The built course with two small chapters of its own, and a learner's ways of looking at it.
import { readFileSync } from "node:fs";
import { readTexts, withTexts } from "../../scripts/build/texts.mjs";
import { ROOT } from "../../scripts/tools.mjs";
import { snapshot } from "./figure.mjs";
import { fileUrl, folderWith } from "./harness.mjs";

export const FIRST = `# First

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

export const STILL = { reducedMotion: "reduce" };

/** The address of the built page with other chapters in it. */
export function siteWith(t, howmany = FIRST) {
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
export async function arrives(page, beat, chapter = "howmany") {
  const isThere = ([beat, chapter]) => {
    const node = document.querySelector(`[data-beat="${beat}"][aria-current=step]`);
    const { top } = node?.getBoundingClientRect() ?? {};
    const isInView = top > 40 && top < innerHeight - 150;
    return isInView && location.hash.startsWith(`#chapter=${chapter}&beat=${beat}`);
  };
  await waitUntil(page, isThere, [beat, chapter]);
  return snapshot(page);
}

export function reads(page, css, text) {
  const holds = ([css, text]) => document.querySelector(css)?.textContent.includes(text);
  return waitUntil(page, holds, [css, text]);
}
