// A moved slider repaints its chart first. The clock is the test's own, so nothing here depends on speed.

import type { Page } from "@playwright/test";
import { type App, expect, test } from "./app.ts";

async function openPaused(app: App, link: string): Promise<void> {
  await app.page.clock.install();
  await app.open(link);
  await expect(app.page.getByRole("slider").last()).toBeVisible();
  await app.page.clock.pauseAt(Date.now() + 60_000);
}

/** As in the middle of a drag, which has not been let go. */
const moveTo = (page: Page, stop: number) =>
  page
    .getByRole("slider")
    .last()
    .evaluate((slider: HTMLInputElement, stop) => {
      slider.value = String(stop);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }, stop);

test("the chart and the field follow at once, then the numbers, and the rest at a pause", async ({ app, page }) => {
  await openPaused(app, "monty/bias?view=chart");
  const before = await app.picture();
  const half = app.button("r = 1/2");
  await moveTo(page, 25);
  expect(await app.picture()).not.toBe(before);
  await expect(app.field("Chance r of B, given a choice")).toHaveValue("1/4");
  await expect(page.locator(".note.result")).not.toContainText("4/5");
  await page.clock.runFor(40);
  await expect(page.locator(".note.result")).toContainText("4/5");
  await expect(half).toHaveAttribute("aria-pressed", "true");
  await page.clock.runFor(400);
  await expect(half).toHaveAttribute("aria-pressed", "false");
  await expect(page).toHaveURL(/=1(\/|%2F)4/);
});

test("with no chart and no headline, the figure follows in the same frame", async ({ app, page }) => {
  await openPaused(app, "monty/bias?view=table&show=all");
  const before = await page.locator("table").innerText();
  await moveTo(page, 25);
  await page.clock.runFor(40);
  await expect(page.locator("table")).not.toHaveText(before, { useInnerText: true });
});

test("a form's picture follows at once, and then its answer", async ({ app, page }) => {
  await openPaused(app, "solve/bag");
  await moveTo(page, 2);
  await expect(page.locator(".taken .blank")).toHaveCount(3);
  await app.expectValues({ "answer-1": "3/10" });
  await page.clock.runFor(40);
  await app.expectValues({ "answer-1": "3/5" });
});

test("an answer that comes out the same still holds the rest back", async ({ app, page }) => {
  await openPaused(app, "solve/bag?take=3");
  await app.expectValues({ "answer-1": "3/5" });
  const givens = await page.locator(".givens").innerText();
  await moveTo(page, 3);
  await page.clock.runFor(40);
  await expect(app.field("Take")).toHaveValue("4");
  await expect(page.locator(".givens")).toHaveText(givens);
  await page.clock.runFor(400);
  await expect(page.locator(".givens")).not.toHaveText(givens);
});

test("a page that is left in the middle of a drag holds nothing up, and keeps the setting", async ({ app, page }) => {
  await app.open("ruin/lab");
  await moveTo(page, 25);
  await app.go("ruin/summary");
  await expect(page.locator("article")).toHaveAttribute("data-step", "summary");
  await page.goBack();
  await expect(app.field("Chance to win a bet, p")).toHaveValue("1/4");
});

test("the bag's slider reaches as many as the bag holds", async ({ app, page }) => {
  await app.open("solve/bag");
  await page.getByRole("slider").press("End");
  await expect(app.field("Take")).toHaveValue("5");
  await page.getByRole("slider").press("ArrowLeft");
  // Two reds among four: the one that is left behind is red.
  await expect(page.locator(".headline [data-exact]")).toHaveAttribute("data-exact", "3/5");
});

test("the slider of n stays put when its answer grows too long for a fraction", async ({ app, page }) => {
  await app.open("solve/chain");
  await expect(app.value("limit-1")).toHaveAttribute("data-exact");
  const before = await page.getByRole("slider").boundingBox();
  await moveTo(page, 40);
  await expect(page.locator(".headline .long-fraction")).toBeVisible();
  expect((await page.getByRole("slider").boundingBox())?.y).toBe(before?.y);
});
