// Runs the code in docs/api.md, and checks that docs/scenes.md is current.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "../../scripts/tools.mjs";
import { colours, snapshot, textOf } from "../browser/figure.mjs";
import { browserTest, serve } from "../browser/harness.mjs";

const manual = readFileSync(`${ROOT}docs/api.md`, "utf8");

/** Each block of code in that language, with the heading above it. */
function examples(language) {
  const blocks = [...manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))];
  assert.ok(blocks.length > 0);
  const headingAbove = (index) =>
    manual
      .slice(0, index)
      .match(/(?<=^#+ ).*/gm)
      .at(-1);
  return blocks.map((block) => [headingAbove(block.index), block[1]]);
}

for (const [heading, code] of examples("js")) {
  test(`the example under "${heading}" gives what it says`, () => {
    const checked = code.replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
    assert.notEqual(checked, code);
    const input = `import assert from "node:assert/strict";\n${checked}`;
    execFileSync(process.execPath, ["--input-type=module"], { cwd: ROOT, input });
  });
}

for (const [heading, code] of examples("html")) {
  browserTest(`the example under "${heading}" works`, async ({ t, open }) => {
    const page = await open(await serve(t, { "/": code }));
    if (code.includes("<a ")) await page.click("a");
    if (code.includes("<output>")) await page.getByText(/^\d+ tables$/).waitFor();
    assert.ok((await snapshot(page)).step >= 20);
    assert.ok((await colours(page)) > 10);
    assert.equal(await textOf(page, ".error"), "");
  });
}

test("the tables in docs/scenes.md are those of the registry", () => {
  execFileSync(process.execPath, ["scripts/reference.mjs", "--check"], { cwd: ROOT });
});
