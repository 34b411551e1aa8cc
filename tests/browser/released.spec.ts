// What a released version gave its users must work in every later one.
// tests/released has a folder for each, written by running that version. Its files are never changed.

import { readFileSync } from "node:fs";
import { expect, test } from "./app.ts";
import { expectPooled, paste, upload } from "./pooling.ts";
import { LESSONS, PROJECT, STEPS } from "./steps.ts";

interface Saved {
  /** Each class had two students' codes, which alone gave `ofCodes`, and three pasted rows. `arms` are the totals. */
  pools: {
    lesson: string;
    settings: string;
    codes: string[];
    ofCodes: Record<string, string>;
    arms: [number, number][];
  }[];
  /** All of local storage, on the device of the teacher and of the first student. */
  stored: Record<string, string>;
}

interface Seeds {
  runs: { link: string; values: Record<string, string> }[];
  /** The numbers in each problem's English wording. */
  problems: Record<string, string>;
}

const firstRelease = (name: string): Buffer => readFileSync(`${PROJECT}tests/released/0aca59b/${name}`);
const SAVED: Saved = JSON.parse(firstRelease("saved.json").toString());
const SEEDS: Seeds = JSON.parse(firstRelease("seeds.json").toString());

const RELEASED: Record<string, string> = {
  monty: `predict play simulate patterns bayes tree goats group many-doors be-the-host newcomer
    bias hosts compare mind-game mystery cousins story lab`,
  dice: "predict play simulate one-and-two grid add-a-die n-vs-2n odd-dice lab",
  yahtzee: "predict play simulate one-roll patterns matrix trap multiply keep-rolling advisor lab",
  ruin: "predict play simulate small formula games duration strategies martingale lab",
};

test("every released step is still there", () => {
  for (const [lesson, ids] of Object.entries(RELEASED)) {
    expect(STEPS[lesson]).toEqual(expect.arrayContaining(ids.split(/\s+/)));
  }
});

test("the app offers just the lessons that the tests take", async ({ app, page }) => {
  await app.open("");
  const offered = await page.locator(".card").evaluateAll((cards) => cards.map((card) => card.dataset.lesson));
  expect(offered.sort()).toEqual([...LESSONS].sort());
});

test("what the first release stored opens whole, and is left as it was", async ({ app, page }) => {
  await app.open("");
  await page.evaluate((stored) => Object.assign(localStorage, stored), SAVED.stored);
  await app.open("");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".card").first()).toHaveAttribute("href", /^#\/monty\/tree/);
  await expect(page.locator(".notice")).toHaveCount(0);
  for (const { lesson, settings, codes, arms } of SAVED.pools) {
    await app.open(`class/${lesson}?${settings}`);
    await expectPooled(app, ...arms);
    await app.open(`${lesson}/together?${settings}`);
    await expect(page.locator(".result-code code")).toHaveText(codes[0]);
  }
  await app.open("monty/predict?lang=en");
  await expect(app.button("Stay")).toHaveAttribute("aria-pressed", "true");
  await app.open("monty/practice?lang=en");
  await expect(page.locator(".kinds .pip.on")).toHaveCount(1);
  await app.open("ruin/predict?lang=en");
  await expect(page.locator(".guess-echo")).toContainText("45%");
  await app.open("dice/play?lang=en");
  await expect(page.locator(".tallies")).toContainText("3 of 3");
  const kept = Object.entries(SAVED.stored).filter(([key]) => !/last-step|lang/.test(key));
  expect(await app.stored()).toMatchObject(Object.fromEntries(kept));
});

for (const { lesson, settings, codes, ofCodes, arms } of SAVED.pools) {
  test(`${lesson}: the first release's codes and its export give the same totals`, async ({ app, page }) => {
    await app.open(`class/${lesson}?${settings}`);
    await paste(app, codes.join("\n"), "Add codes");
    await app.expectValues(ofCodes);
    // The export holds those two codes as well, which must not count twice.
    await app.open(`class/${lesson}?${settings}&view=sheet`);
    await upload(page, firstRelease(`${lesson}.csv`));
    await expectPooled(app, ...arms);
    await app.button("Remove all rows").click();
    await upload(page, firstRelease(`${lesson}.csv`));
    await expectPooled(app, ...arms);
  });
}

test("the first release's seeds give the same tallies", async ({ app }) => {
  for (const { link, values } of SEEDS.runs) {
    await app.open(link);
    await test.step(link, () => app.expectValues(values));
  }
});

test("and the same problems", async ({ app, page }) => {
  await app.open("");
  for (const [link, numbers] of Object.entries(SEEDS.problems)) {
    await app.go("nowhere");
    await app.go(link);
    const wording = (await page.locator(".problem").textContent()) ?? "";
    expect.soft((wording.match(/\d+(?:[.,]\d+)*/g) ?? []).join(" "), link).toBe(numbers);
  }
});
