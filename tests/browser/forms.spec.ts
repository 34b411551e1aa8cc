// A problem of one's own, put together in a form, and the working that it gets.

import type { Page } from "@playwright/test";
import { type App, expect, test } from "./app.ts";
import { solveLink } from "./models.ts";

const FORMS = ["bag", "dice", "trials", "causes", "row", "chain"];
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

function menu(page: Page, control: string, part = "1 of the question") {
  return page.getByRole("combobox", { name: `${control}, in part ${part}` });
}

async function workingIsHere(page: Page): Promise<void> {
  await expect(page.locator(".views:not(.outdated) .tabs")).toBeVisible();
}

async function openWorking(app: App, link: string): Promise<void> {
  await app.open(link);
  await workingIsHere(app.page);
}

test.describe(() => {
  test.use(PHONE);

  test("five choices lead from the home page to the first ball, given the second", async ({ app, page }) => {
    await app.open("");
    await page.getByRole("link", { name: "Solve a problem" }).tap();
    await page.getByRole("link", { name: /From a bag/ }).tap();
    await menu(page, "What").selectOption({ label: "the first" });
    await app.button("+ given that…").tap();
    await expect(page.locator(".headline")).toContainText("the first is red, given that the second is red");
    await app.expectValues({ "answer-1": "1/2" });
    await page.getByRole("link", { name: "Edit as text" }).tap();
    await expect(page.locator("textarea")).toHaveValue(/P\(the_first = red \| the_second = red\)$/);
    await app.expectValues({ "answer-1": "1/2" });
    await page.goBack();
    await expect(menu(page, "What", "1 of what is given")).toHaveValue("1");
  });

  test("each press of Next leaves the words of its stage on the screen", async ({ app, page }) => {
    await openWorking(app, "solve/causes?lang=ja");
    for (let press = 0; press < 14; press++) {
      await app.next.tap();
      await page.waitForTimeout(100);
      await expect.poll(async () => (await page.locator(".staged").boundingBox())?.y).toBeGreaterThanOrEqual(0);
    }
  });

  for (const [lang, colorScheme] of [
    ["en", "light"],
    ["ja", "dark"],
  ] as const) {
    test(`${lang}: every form and view is accessible, and fits a phone`, async ({ app, page }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      // Tall, so that the bar with Next lies over no button.
      await page.setViewportSize({ width: 360, height: 4000 });
      const check = async () => {
        await app.expectAccessible();
        expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(360);
      };
      for (const link of ["solve", "solve/examples"]) {
        await app.open(`${link}?lang=${lang}`);
        await check();
      }
      for (const form of FORMS) {
        await openWorking(app, `solve/${form}?show=all&lang=${lang}`);
        await check();
        for (const tab of form === "causes" ? (await page.locator(".views .tabs > button").all()).slice(1) : []) {
          await tab.click();
          await check();
        }
      }
    });
  }
});

test("typing a key at a time changes the picture, the question and the answer", async ({ app, page }) => {
  await app.open("solve/bag?how=together");
  await app.type("Kind 1", "<b>if 7");
  await app.type("How many of kind 1", "１２");
  await app.expectValues({ "answer-1": "66/91" });
  await expect(page.locator(".sack .disc")).toHaveCount(14);
  await expect(menu(page, "What").locator("option:checked")).toHaveText("the <b>if 7 count");
  await app.type("Take", "15");
  await expect(page.getByRole("alert")).toContainText("the bag holds only 14");
  await expect(page.locator(".solved")).toHaveClass(/stale/);
  await app.type("Take", "2x\n");
  await expect(app.field("Take")).toHaveValue("2x");
  await expect(app.field("Take")).toHaveAttribute("aria-invalid", "true");
  await page.reload();
  await expect(app.field("Kind 1")).toHaveValue("<b>if 7");
  await app.expectValues({ "answer-1": "66/91" });
});

test("a question that a change leaves with no meaning is asked again, and never guessed at", async ({ app, page }) => {
  await app.open("solve/dice?what1=product&value1=12");
  await app.type("Faces of sort 1", "H, T");
  await expect(page.getByRole("alert")).toContainText("no longer fits");
  await menu(page, "What").selectOption({ label: "both are the same" });
  await app.expectValues({ "answer-1": "1/2" });
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a form's first names follow the language, and typed ones stay", async ({ app, page }) => {
  await app.open("solve/bag?kind2=teal");
  await app.button("日本語").click();
  await expect(app.field("種類1")).toHaveValue("赤");
  await expect(app.field("種類2")).toHaveValue("teal");
  await expect(page.locator(".headline")).toContainText("赤の個数が2");
});

test("Next alone builds every view of every question, and Back retraces a view", async ({ app, page }) => {
  const model = "bag = {red: 3, blue: 2}\na = draw(bag)\nb = draw(bag)\nP(a = red | b = red)\nE(a = b)";
  await openWorking(app, solveLink(model, "&speed=fast"));
  const endings = new Map<string, string>();
  for (let presses = 0; await page.locator(".check .prompt").isVisible(); presses++) {
    expect(presses).toBeLessThan(80);
    await workingIsHere(page);
    await expect(page.locator(".figure progress:not(.idle)")).toHaveCount(0);
    const [where, words] = await page.locator(".working-out").evaluate((working) => {
      const pressed = [...working.querySelectorAll("button[aria-pressed=true]")].map((button) => button.textContent);
      return [pressed.join(" ").replace(/\s+/g, " "), working.querySelector(".gap") ? "" : working.textContent];
    });
    endings.set(where, words);
    await page.keyboard.press("ArrowRight");
  }
  const views = ["Grid", "Tree Chances", "Tree Whole counts", "Formula", "Cases", "Steps"];
  expect([...endings.keys()].filter((where) => where.startsWith("(1)"))).toEqual(views.map((view) => `(1) ${view}`));
  for (const [where, words] of endings) expect(words, where).toMatch(where.startsWith("(1)") ? /= 50%/ : /= 0\.4/);

  await openWorking(app, solveLink(model, "&view=grid&show=all"));
  await app.button("← Back").click();
  await expect(page.locator(".views .note")).toContainText("the rest fades");
  await expect(page.locator(".grid td.faded")).toHaveCount(3);
});

test("a square explains itself, and a view or a stage that no longer fits is no error", async ({ app, page }) => {
  await openWorking(app, "solve/dice?view=grid&show=40");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator(".pairs td.lit")).toHaveCount(5);
  await page.locator(".pairs td.lit button").first().click();
  await expect(page.locator(".views .note")).toContainText("2 and 6: one case, with chance 1/36. It counts");
});

test("an example is guessed at before any view gives it away", async ({ app, page }) => {
  await app.open("solve/examples?year=2");
  await expect(page.getByRole("link", { name: /Three coins/ })).toHaveCount(0);
  await page.getByRole("link", { name: /A positive test/ }).click();
  await workingIsHere(page);
  for (const tab of await page.locator(".views .tabs > button").all()) {
    await tab.click();
    await expect(page.locator("main")).not.toContainText(/15\.38|2\/13|0\.0585/);
  }
  await app.type("Your guess", "90%");
  await app.next.click();
  await expect(page.locator(".step-card")).toBeVisible();
  await expect(page.locator(".headline .cover")).toBeVisible();
  await app.button("Show all").click();
  await expect(page.locator(".recall")).toContainText(/You guessed 90%.*2\/13.*Now change it/);
  await app.type("Chance of positive if well", "1%\n");
  await page.reload();
  await expect(page.locator(".prose")).toContainText("The settings have been changed");
  await expect(page.locator(".recall")).toHaveText(/^Now change it/);
  await app.go("solve");
  await page.getByRole("link", { name: /Causes and clues/ }).click();
  await app.expectValues({ "answer-1": "3/7" });
});

test("a lab, a summary and a practice problem lead to their rules", async ({ app, page }) => {
  const change = page.getByRole("link", { name: "Change the rules yourself" });
  await app.open("yahtzee/lab?dice=3&rolls=1");
  await change.click();
  await app.expectValues({ "answer-1": "1/36" });
  await app.open("monty/summary");
  await change.click();
  await app.expectValues({ "answer-2": "2/3" });
  await app.open("monty/practice?kind=test&seed=1");
  await app.button(/solution/i).click();
  await change.click();
  await expect(page.locator("textarea")).toHaveValue(/ill = chance/);
  await expect(app.value("answer-1")).toHaveAttribute("data-exact");
});

test("every link of the three-period plan opens a solved form", async ({ app, page }) => {
  for (const lang of ["en", "ja"]) {
    await app.open(`teach/own-problem?lang=${lang}`);
    const links = await page
      .locator(".guide-text a[href*='?'][href*='hide=1']")
      .evaluateAll((all) => all.map((link) => link.getAttribute("href") ?? ""));
    expect(links.length).toBeGreaterThan(8);
    for (const link of links) {
      await openWorking(app, `${link}&reveal=1`);
      await expect(app.value("answer-1"), link).toHaveAttribute("data-exact");
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
  }
});
