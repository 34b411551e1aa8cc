// What the browser keeps.

import { App, expect, test } from "./app.ts";
import { paste } from "./pooling.ts";

test("two tabs keep each other's rows", async ({ app, context }) => {
  const other = new App(await context.newPage(), app.site);
  for (const tab of [app, other]) await tab.open("class/dice?view=sheet");
  await Promise.all([paste(app, "A,20,1", "Add rows"), paste(other, "B,20,2", "Add rows")]);
  for (const tab of [app, other]) await tab.expectValues({ "pooled-1": "3" });
  await app.button("Undo").click();
  await other.expectValues({ "pooled-1": "2" });
});

test("progress and predictions outlive the tab, until they are cleared", async ({ app, page, context }) => {
  await app.open("monty/predict");
  await app.button("Stay").click();
  await app.open("monty/tree");
  await page.evaluate(() => localStorage.setItem("another-site", "kept"));
  const later = new App(await context.newPage(), app.site);
  await later.open("monty/predict");
  await expect(later.button("Stay")).toHaveAttribute("aria-pressed", "true");
  await expect(later.page.locator(".step-menu .seen")).toHaveCount(2);
  await later.open("monty/tree");
  await later.open("");
  await expect(later.page.locator(".card").first()).toContainText("Continue at step 8");
  await later.button("Clear saved data").click();
  await later.button("Clear everything").click();
  await expect(later.page.locator(".card").first()).toContainText("Start the lesson");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["another-site"]);
});

test("damaged or newer data is reported and left as it is", async ({ app, page }) => {
  const stored = { "kakuritsu.v1.note.monty.prediction": "1:0000:sta", "kakuritsu.v2.note.monty.prediction": "new" };
  await app.open("");
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await app.open("monty/predict");
  await expect(page.locator(".notice")).toContainText("damaged, or from a newer version");
  await app.button("Switch").click();
  await expect(app.button("Switch")).toHaveAttribute("aria-pressed", "true");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);
  await app.button("Clear saved data").click();
  await app.button("Clear everything").click();
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("with storage full, rows are still pooled and the app says so", async ({ app, page }) => {
  await app.open("class/dice?view=sheet");
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler-${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await paste(app, "A,20,3", "Add rows");
  await app.expectValues({ "pooled-1": "3" });
  await expect(page.locator(".notice")).toContainText("storage is full");
});
