// The download budgets of docs/performance.md.

import { expect, test } from "./app.ts";
import { firstVisit, OTHER_PAGES, ration, total } from "./download.ts";
import { EXTRAS, STEPS } from "./steps.ts";

for (const [lesson, ids] of Object.entries(STEPS)) {
  test(`a first visit to any step of ${lesson} is within its budget`, async ({ app }) => {
    test.slow();
    for (const step of [...ids, ...EXTRAS, "together"]) {
      const bytes = total(await firstVisit(app, `${lesson}/${step}?lang=ja`));
      expect.soft(bytes, step).toBeLessThanOrEqual(step === "predict" ? 240_000 : 400_000);
    }
  });
}

test("so is a first visit to any other page", async ({ app }) => {
  for (const link of OTHER_PAGES)
    expect.soft(total(await firstVisit(app, `${link}?lang=ja`)), link).toBeLessThanOrEqual(400_000);
});

test("every form is on show within it", async ({ app, page }) => {
  for (const form of ["dice", "trials", "causes", "row", "chain"]) {
    const release = await ration(app, 400_000);
    await app.begin(`solve/${form}?lang=ja`);
    release();
    await expect(app.value("answer-1")).toHaveAttribute("data-exact");
    await page.unrouteAll({ behavior: "ignoreErrors" });
  }
});

test("a form can be filled in within the budget, and its answer follows", async ({ app }) => {
  const release = await ration(app, 400_000);
  await app.begin("solve/bag?lang=ja");
  await app.type(app.page.locator(".slid [type=text]"), "4");
  await expect(app.page).toHaveURL(/take=4/);
  await expect(app.page.locator(".figure progress")).toBeVisible();
  release();
  await app.expectValues({ "answer-1": "3/5" });
  await expect(app.page.locator(".slid [type=text]")).toBeFocused();
});

test("so can the editor, and a press of Next waits for the working", async ({ app, page }) => {
  const release = await ration(app, 400_000);
  await app.begin("solve/text?lang=ja");
  await app.type(page.locator("textarea"), "P(d8 > 5)");
  await app.next.click();
  release();
  await app.expectValues({ "answer-1": "3/8" });
  await expect(page).toHaveURL(/show=/);
});

test("a presenter's early press skips nothing", async ({ app, page }) => {
  const release = await ration(app, 400_000);
  await app.begin("solve/causes?present=1&hide=1");
  await page.keyboard.press("PageDown");
  release();
  await expect(page.locator(".views .staged")).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/show=1(&|$)/);
});

test("a class's page for a problem opens without the solver", async ({ app, page }) => {
  const release = await ration(app, 460_000);
  await app.begin("solve/class?lang=ja&model=P(d6%3D1)");
  await expect(page.locator(".invitation .qr")).toBeVisible();
  release();
});

test("a solver that fails to arrive says so, and comes when the network is back", async ({ app, page }) => {
  let isDown = true;
  await page.route("**/bundle-solver-*", (route) => (isDown ? route.abort() : route.continue()));
  await app.begin("solve/bag");
  await expect(page.locator(".figure").getByRole("alert")).toBeVisible();
  await app.type("Take", "4");
  isDown = false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await app.expectValues({ "answer-1": "3/5" });
  await expect(page.locator(".views .staged")).toBeVisible();
  app.errors.length = 0;
});
