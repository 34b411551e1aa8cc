// Each lesson from first step to last, by keyboard alone, and by touch alone at 200% zoom.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./app.ts";
import { STEPS } from "./steps.ts";

/** What moves each figure on: its main button, or else its first. */
async function mainAction(page: Page): Promise<Locator> {
  const primary = page.locator(".figure .primary:not([aria-disabled]):visible");
  return (
    (await primary.count())
      ? primary
      : page.locator("main :is(.figure, .aside) :is(button, input):not([aria-disabled], .export-row *):visible")
  ).first();
}

async function pressByKeyboard(page: Page, target: Locator): Promise<void> {
  const element = await target.elementHandle();
  for (let presses = 0; !(await element?.evaluate((it) => it === document.activeElement)); presses++) {
    expect(presses, `Tab never reaches it on ${page.url()}`).toBeLessThan(150);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

const WAYS = [
  { name: "keyboard", options: {}, press: pressByKeyboard },
  {
    name: "touch at 200% zoom",
    options: { hasTouch: true, viewport: { width: 683, height: 384 }, deviceScaleFactor: 2 },
    press: (_: Page, target: Locator) => target.tap(),
  },
];

for (const { name, options, press } of WAYS) {
  test.describe(name, () => {
    test.use(options);
    for (const [lesson, ids] of Object.entries(STEPS)) {
      test(`${lesson} can be finished`, async ({ app, page }) => {
        await app.open(lesson);
        for (const step of ids) {
          await expect(page.locator("article")).toHaveAttribute("data-step", step);
          await press(page, await mainAction(page));
          expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), step).toBe(0);
          await press(page, page.locator("[rel=next]"));
        }
        await expect(page.locator("h1")).toHaveText("Practice");
      });
    }
  });
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`the other pages and modes have no axe violation in ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    const links =
      "teach teach/glossary class?view=sheet class?present=1&show=results ruin/together dice/together monty/predict?present=1 dice/predict?present=1 ruin/lab?hide=1 monty/bias?hide=1 nowhere";
    const set = "items=monty.doors.1.7,dice.total.1.3";
    const ofSets = ["", "/do", "/print", "/results"].map((page) => `assign${page}?${set}`);
    const ofSolver = ["", "/bag", "/dice", "/trials", "/causes", "/row", "/chain", "/text", "/examples", "/notation"];
    const ofOwnClass = ["class", "together"].map((page) => `solve/${page}?model=P(d6=1)`);
    test.slow();
    for (const link of [...links.split(" "), ...ofSets, ...ofSolver.map((page) => `solve${page}`), ...ofOwnClass]) {
      await app.open(link);
      await expect(page.locator("[aria-busy]")).toHaveCount(0);
      await app.expectAccessible();
    }
  });
}
