// A further language is new files and one line. This makes one up, in Greek letters, and adds it to a copy of the site.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { test as base, DIST, expect, serve } from "./app.ts";
import { EXTRAS, headings, LESSONS, PROJECT, STEPS } from "./steps.ts";

const GREEK = "αβψδεφγηιξκλμνοπϙρστθωςχυζ";
/** What a translator leaves as it is: names of passages, slots but for their plural forms, ids, TeX, targets and code. */
const MARKUP =
  /```[^`]*```|^@\w+:|\{\{\w+|\|\w+=|\{#[^}]*\}|\\\$|\$\$[^$]*\$\$|\$[^$]*\$|\]\([^)]*\)|`[^`]*`|<[^>]*>|&\w+;|^\d+\./;

function inGreekLetters(markdown: string): string {
  const letter = (latin: string) => GREEK[latin.toLowerCase().charCodeAt(0) - "a".charCodeAt(0)];
  const pieces = new RegExp(`(${MARKUP.source})|[a-z]`, "gim");
  return markdown.replace(pieces, (piece, markup) => markup ?? letter(piece));
}

function addLanguage(folder: string): void {
  for (const source of ["src", "web/opening", "web/addresses"])
    cpSync(join(PROJECT, source), join(folder, source), { recursive: true });
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith("en.md")) continue;
    const path = join(folder, name);
    writeFileSync(path.replace(/en\.md$/, "qaa.md"), inGreekLetters(readFileSync(path, "utf8")));
  }
  appendFileSync(join(folder, "src/language/languages.txt"), "qaa Ψεθδο\n");
  cpSync(DIST, join(folder, "site"), { recursive: true });
  execFileSync("cargo", ["run", "--quiet", "--package", "prose", folder, join(folder, "site")], { cwd: PROJECT });
}

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "kakuritsu-"));
      addLanguage(folder);
      const { site, close } = await serve(() => join(folder, "site"));
      await use(site);
      close();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});

/**
 * English or Japanese words in the page's text, names and title. Code, formulas, the names that a typed model gives, and
 * the app's name are not words.
 */
async function untranslated(page: Page): Promise<string[]> {
  const text = await page.evaluate(() => {
    const copy = document.body.cloneNode(true) as HTMLElement;
    const skipped =
      "code, math, style, script, noscript, .solved [translate=no], .item, .coloured, .saved-problems input, #too-old, .brand, .quoted, .bar > [lang], strong[lang], .page > [hidden], .code-sample, .form-picture";
    for (const element of copy.querySelectorAll(skipped)) element.remove();
    const named = [...copy.querySelectorAll("*")].flatMap((element) =>
      ["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name)),
    );
    return [document.title.replace("Kakuritsu", ""), copy.textContent, ...named].join(" ");
  });
  const models = await page.locator(".coloured").allTextContents();
  // A model gives a name as in `first =` or `red:`.
  const ownNames = models.flatMap((model) => model.match(/[a-z]+(?= =|:)/g) ?? []);
  // The arrows of a diagram of the gambler's walk are named p and q.
  const rest = ["pq", ...ownNames].reduce((text, name) => text.replaceAll(name, ""), text);
  return rest.match(/[A-Z]?[a-z]{3,}|[ぁ-んァ-ン一-龠]+/g) ?? [];
}

test("every page is wholly in the new language", async ({ app, page }) => {
  test.slow();
  const links = [
    "teach/start",
    "",
    "nowhere",
    "solve/examples",
    "solve",
    ...["text", "bag", "dice", "trials", "causes", "row", "chain"].map((form) => `solve/${form}`),
    "solve/notation",
    ...headings("classroom/guide")
      .slice(1)
      .map((id) => `teach/${id}`),
  ];
  for (const lesson of LESSONS) {
    links.push(...[...STEPS[lesson], ...EXTRAS, "together"].map((step) => `${lesson}/${step}`), `class/${lesson}`);
  }
  await app.open("class?lang=qaa");
  for (const link of links) {
    await app.go(`${link}?lang=qaa`);
    expect.soft(await untranslated(page), link).toEqual([]);
    for (const tab of (await page.locator(".tabs > button").all()).slice(1)) {
      await tab.dispatchEvent("click");
      await expect(tab).toHaveAttribute("aria-pressed", "true");
      expect.soft(await untranslated(page), `a tab of ${link}`).toEqual([]);
    }
  }
});

test("so are errors and plurals, and the button goes round all three", async ({ app, page }) => {
  await app.open("dice/lab?a=1d1%2B2d6&b=2d&trials=x&lang=ja");
  await app.button("Ψεθδο").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "qaa");
  await expect(page.getByRole("alert")).toContainText(inGreekLetters("cannot be used"));
  await expect(page.getByText(inGreekLetters("1 die with 1 face, plus 2 dice with 6 faces"))).toBeVisible();
  expect(await untranslated(page)).toEqual(["trials"]);
  await app.button("English").click();
  await expect(page.getByText("1 die with 1 face, plus 2 dice with 6 faces")).toBeVisible();
});

test("a sheet that is exported in the new language is read back in it", async ({ app, page }) => {
  const button = (english: string) => app.button(inGreekLetters(english));
  await app.open("class/monty?view=sheet&lang=qaa");
  await page.locator("textarea").fill("A,10,3,stay\nA,10,7,switch");
  await button("Add rows").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button("Export CSV").click()]);
  await button("Remove all rows").click();
  await page.locator("[type=file]").setInputFiles(await download.path());
  await app.expectValues({ "pooled-1": "3", "pooled-2": "7" });
});

test("Japanese has its own ways to write a rounded number, and a large one", async ({ app, page }) => {
  await app.open("ruin/games?lang=ja");
  await expect(page.locator(".games")).toContainText("約0.44663%");
  await expect(page.locator(".games")).toContainText("約5億1900万回に1回");
  await app.open("monty/lab?lang=ja");
  await expect(app.value("switch")).toHaveText("2/3 ≒ 66.67%");
});
