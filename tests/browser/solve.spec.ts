// A problem of one's own: what the page makes of a model.

import { readFileSync } from "node:fs";
import { type App, expect, test } from "./app.ts";
import { answersOf, PROBLEMS, solveLink } from "./models.ts";
import { PROJECT } from "./steps.ts";

const BAG = "bag = {red: 3, blue: 2}\nfirst = draw(bag)\nsecond = draw(bag)\nP(first = red | second = red)";

/** Opens another model in the page that is already there. */
async function change(app: App, model: string, more = ""): Promise<void> {
  await app.page.evaluate((link) => location.assign(link), `#/${solveLink(model, more)}`);
  await expect(app.page.locator("textarea")).toHaveValue(model);
}

/** The first string of each row of a table in the Rust tests, so that no kind of error is left out here. */
function rustCases(file: string, table: string): string[] {
  const rows = readFileSync(`${PROJECT}src/solve/tests/${file}`, "utf8").split(`const ${table}`)[1].split("\n];")[0];
  return [...rows.matchAll(/^ {4}\(("(?:[^"\\]|\\.)*")/gm)].map((match) => JSON.parse(match[1]));
}

test("every published problem is exact", async ({ app, page }) => {
  await app.open("solve/text");
  for (const problem of PROBLEMS) {
    await change(app, problem.model, `&n=${problem.n ?? 5}`);
    await app.expectValues(answersOf(problem));
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

for (const lang of ["en", "ja"]) {
  const isInLanguage = (words: string) => /[ぁ-ん]/.test(words) === (lang === "ja");

  test(`${lang}: every kind of error has its own words, and keeps the text`, async ({ app, page }) => {
    const errors = rustCases("text.rs", "ERRORS").map((text) => text.replace(/[«»]/g, ""));
    const faults = rustCases("faults.rs", "FAULTS").map((text) => text.replaceAll(";", "\n"));
    const limits = [
      "#".repeat(4001),
      `P(${"(".repeat(31)}`,
      `E(1${"+1".repeat(251)})`,
      "P(true)\n".repeat(21),
      "x = 1",
    ];
    expect([errors.length > 30, faults.length > 20]).toEqual([true, true]);
    const messages = new Set<string>();
    await app.open(`solve/text?lang=${lang}`);
    for (const model of [...errors, ...faults, ...limits]) {
      await change(app, model, `&lang=${lang}`);
      const words = await page.getByRole("alert").innerText();
      expect(isInLanguage(words), words).toBe(true);
      expect(words).not.toMatch(/[\ue000-\uf8ff]/);
      await expect(page.locator(".coloured :is(.marked, .wrong)").first()).toBeVisible();
      await expect(page.locator("[data-q^=answer]")).toHaveCount(0);
      messages.add(words);
    }
    expect(messages.size).toBeGreaterThan(errors.length + faults.length);
  });

  test(`${lang}: every example of the reference opens, and is answered`, async ({ app, page }) => {
    test.slow();
    await app.open(`solve/notation?lang=${lang}`);
    await app.expectAccessible();
    const count = await page.locator(".example").count();
    expect(count).toBeGreaterThan(8);
    for (let index = 0; index < count; index++) {
      const model = await page.locator(".example code").nth(index).textContent();
      await page.locator(".example a").nth(index).click();
      await expect(page.locator("textarea")).toHaveValue(model ?? "");
      await expect(page.locator("[data-q=answer-1]:is([data-exact], [data-estimate])")).toBeVisible({
        timeout: 60_000,
      });
      expect(isInLanguage(await page.locator(".about .lines").innerText())).toBe(true);
      await expect(page.getByRole("alert")).toHaveCount(0);
      await page.goBack();
    }
  });

  test(`${lang}: the page is accessible, and fits a phone`, async ({ app, page }) => {
    const model = "x = pick({1..n}, 2)\nP(x[1] = x[2])\nE(-sum(x) / 7)\ntable(max(x))\ntable(x[1], x[2] > 2)";
    await app.open(solveLink(model, `&trials=500&seed=1&lang=${lang}`));
    await app.expectValues({ "answer-2": "-6/7", "sim-trials": "500" });
    for (const tab of await page.locator(".about .tabs > button").all()) {
      await tab.click();
      await app.expectAccessible();
    }
    await page.setViewportSize({ width: 320, height: 700 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

test("the model is read back, and one game is told", async ({ app, page }) => {
  await app.open(solveLink(BAG, "&seed=1"));
  await expect(page.locator(".about .numbered").nth(1)).toHaveText(
    /^2Take one at random from bag, and do not put it back/,
  );
  await expect(page.locator(".about .numbered").nth(3)).toContainText("Count only the games in which second is red");
  await app.button("Play one game").click();
  await expect(page.locator(".about .numbered").nth(1)).toHaveText(
    /draw\(bag\) gives (red\. bag is now \{red: 2|blue\. bag is now \{red: 3)/,
  );
  await app.button("Play another").click();
  await expect(page.locator(".game-ending")).toContainText("Game 2");
});

test("a table keeps its denominator and has a chart, which the games join", async ({ app, page }) => {
  await app.open(solveLink("table(d6 + d6)", "&speed=fast"));
  await expect(page.locator(".listed tbody tr").nth(5)).toHaveText(/^76\/36≈\s16\.67%$/);
  await expect.poll(() => app.colouredPixels()).toBeGreaterThan(100);
  const before = await app.picture();
  await app.button("Run 1,000").click();
  await app.expectValues({ "sim-given-1": "1000" });
  await expect.poll(() => app.picture()).not.toBe(before);
  await change(app, "a = d2\ntable(a, a + d2)");
  await expect(page.locator(".joint tbody tr")).toHaveText(["11/41/402/4", "201/41/42/4", "Total1/42/41/41"]);
});

test("a model with n has a slider, a table and a chart", async ({ app, page }) => {
  await app.open(solveLink("P(6 in pick({1..6}, n))"));
  await app.type("n", "2");
  await app.expectValues({ "answer-1": "11/36" });
  await expect(page.locator(".listed .current")).toContainText("11/36");
  await expect(page.locator(".listed tbody tr")).toHaveCount(20);
  await expect.poll(() => app.colouredPixels()).toBeGreaterThan(100);
  await page.getByRole("slider").press("End");
  await expect(page.locator(".listed .current th")).toHaveText("1,000");
  await change(app, "P(chance(1 / n))", "&n=1001");
  await expect(page.getByRole("alert")).toContainText("1,000");
});

test("what has no plain answer is said in words", async ({ app, page }) => {
  await app.open("solve/text");
  for (const [model, words] of [
    ["P(true | d6 = 7)", "condition has chance 0"],
    ["x = 2\nwhile chance(1/2): x = x * 2\nE(x)", "mean is infinite"],
    ["x = d3\nwhile x = 1: x = 1\nE(x)", /1\/3.* never ends.*Among the games that do end, it is 5\/2/],
  ] as const) {
    await change(app, model);
    await expect(page.locator(".solved .note").first()).toContainText(words);
    await expect(app.value("answer-1")).not.toHaveAttribute("data-exact");
  }
  await app.button("Run 10").click();
  await app.button("Run 10").click();
  await expect(page.locator(".games-played")).toContainText("cut off", { timeout: 60_000 });
});

test("heavy work is dropped on an edit, and past the budget gives a marked estimate", async ({ app, page }) => {
  const heavy = "row = shuffle({1..30})\nP(count(row[i] = i for i in 1..30) = 0)";
  await app.open(solveLink(heavy));
  await page.locator("textarea").fill("P(d6 > 4)");
  await app.expectValues({ "answer-1": "1/3" });
  await page.locator("textarea").fill(heavy);
  await expect(app.value("answer-1")).toHaveAttribute("data-estimate", /^0\.3[67]/, { timeout: 60_000 });
  await expect(app.value("answer-1")).not.toHaveAttribute("data-exact");
  await expect(app.value("answer-1")).toContainText("An estimate. With 95% confidence");
});

test("labels and titles stay text, in the page and in a CSV file", async ({ app, page }) => {
  const hostile = "<img src=x onerror=alert(1)>";
  await app.open(solveLink(`# ${hostile}\nx = pick({"${hostile}", "=1+1"})\ntable(x)\nP(x = "${hostile}")`));
  await expect(page.locator(".solved h2")).toHaveText(hostile);
  for (const tab of await page.locator(".tabs > button").all()) await tab.click();
  await page.locator(".saved-problems summary").click();
  await app.button("Save").click();
  await expect(page.locator(".saved-problems li a")).toHaveText(hostile);
  await expect(page.locator("main img")).toHaveCount(0);
  await page.locator(".chart .export-row > button").click();
  const [download] = await Promise.all([page.waitForEvent("download"), app.button(/CSV/).click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain(`"'=1+1"`);
});

test("it is covered, presented, embedded and shared like any page", async ({ app, page }) => {
  await app.open(solveLink(`${BAG}\ntable(first)`, "&hide=1&present=1"));
  await expect(app.value("answer-1")).not.toHaveAttribute("data-exact");
  await expect(page.locator(".figure")).not.toContainText(/50%|60%/);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".views .pip.on")).toHaveCount(1);
  await app.button("Show all").click();
  await app.expectValues({ "answer-1": "1/2" });
  await page.goto(`${app.site}#/${solveLink(BAG, "&embed=1")}`);
  await app.expectValues({ "answer-1": "1/2" });
  await expect(page.locator("textarea")).toBeHidden();
  await app.open("solve/text?lang=ja");
  await app.button("共有").click();
  const link = await app.scan("dialog");
  await app.open(link.slice(link.indexOf("#")));
  await app.expectValues({ "answer-1": "3/10" });
});

test("the longest model fits in a link", async ({ app, page }) => {
  const model = "P(d6 = 1) #".padEnd(4000, "あ");
  await app.open(solveLink(model));
  await app.expectValues({ "answer-1": "1/6" });
  await app.open(solveLink(model.repeat(2)));
  await expect(page.getByRole("alert")).toContainText("60,000");
});
