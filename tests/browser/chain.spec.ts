// A chain of one's own, and the working by states.

import type { Page } from "@playwright/test";
import { expect, test } from "./app.ts";
import { solveLink } from "./models.ts";

function cell(page: Page, from: number, to: number) {
  return page.getByRole("textbox", { name: `Chance in row ${from}, column ${to}` });
}

function state(page: Page, place: number) {
  return page.locator(`.tappable [data-state="${place}"]`);
}

test("the diagram and the matrix stay in step, and a row can be filled in", async ({ app, page }) => {
  await app.open("solve/chain");
  await app.expectValues({ "answer-1": "5/16", "limit-1": "1/3" });

  await app.type(cell(page, 1, 2), "1/6");
  await expect(page.locator('.tappable [data-move="0-1"]').last()).toHaveText("16");
  await expect(page.getByRole("alert")).toContainText("row of “A” add up to only 2/3");
  await app.button("A (stay)").click();
  await expect(cell(page, 1, 1)).toHaveValue("1/3");
  await app.expectValues({ "limit-1": "3/7" });

  await state(page, 1).click();
  await state(page, 1).click();
  await page.keyboard.type("50%");
  await expect(cell(page, 2, 2)).toHaveValue("50%");
  await page.locator('.tappable [data-move="1-0"]').last().click();
  await app.button("Remove the arrow").click();
  await expect(cell(page, 2, 1)).toHaveValue("0");
  await app.expectValues({ "limit-1": "1/4" });

  await page.reload();
  await app.expectValues({ "limit-1": "1/4" });
  await page.getByRole("link", { name: "Edit as text" }).click();
  await app.expectValues({ "limit-1": "1/4" });
});

test("keys that follow a tap reach the arrow's field before any timer has run", async ({ app, page }) => {
  await page.clock.install();
  await app.open("solve/chain");
  await app.expectValues({ "limit-1": "1/3" });
  await state(page, 1).click();

  await page.clock.pauseAt(Date.now() + 60_000);
  await state(page, 1).click();
  await page.keyboard.type("50%");
  await page.clock.resume();
  await expect(cell(page, 2, 2)).toHaveValue("50%");
});

test("a cell that is emptied loses the preset's arrow", async ({ app, page }) => {
  await app.open("solve/chain?at=2");
  await app.type(cell(page, 1, 2), "");
  await app.type(cell(page, 1, 3), "1");
  await expect(cell(page, 1, 2)).toHaveValue("");
  await app.expectValues({ "answer-1": "1/8" });
});

test("Back returns to the chain that a preset replaced", async ({ app, page }) => {
  await app.open("solve/chain?preset=weather&p1-1=0.6&p1-2=0.4");
  await app.expectValues({ "limit-1": "1/2" });
  await page.getByRole("combobox", { name: "Start from" }).selectOption({ label: "A small gambler’s ruin" });
  await app.expectValues({ "answer-1": "4/5", "answer-2": "1/5", "answer-3": "18/5" });
  await page.goBack();
  await expect(cell(page, 1, 1)).toHaveValue("0.6");
  await app.button("In the long run").click();
  await app.expectValues({ "limit-1-1": "1/2", "limit-1-2": "1/2" });
});

test("a chain that alternates has no limit, and says why", async ({ app, page }) => {
  await app.open("solve/chain?preset=square");
  await expect(page.locator(".limits")).toContainText("No limit: it alternates");
  await expect(page.locator('[data-q="limit-1"]')).toHaveCount(0);
});

test("the limit stays covered until the working is done", async ({ app, page }) => {
  await app.open("solve/chain?present=1&hide=1");
  await expect(page.locator(".chain-section")).toContainText("The states");
  while (!(await page.locator(".chain-section").innerText()).includes("In short")) {
    await expect(page.locator("[data-exact]:not([data-q^=sim])")).toHaveCount(0);
    await page.keyboard.press("PageDown");
    await page.waitForTimeout(50);
  }
  await app.expectValues({ "answer-1": "5/16", "limit-1": "1/3" });
});

for (const viewport of [
  { width: 360, height: 740 },
  { width: 1366, height: 768 },
]) {
  test(`at ${viewport.width}, Next walks a typed loop, and each new line is in view`, async ({ app, page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await app.open(solveLink("at = A\nrepeat n: at = pick({A, B, C, D} without at)\nP(at = A)", "&view=states"));
    await expect(page.locator(".chain-section")).toContainText("The states");
    const seen = new Set<string>();
    while (!page.url().includes("show=all")) {
      await app.next.click();
      await page.waitForTimeout(120);
      seen.add(await page.locator(".section-title").first().innerText());
      await expect(page.locator(".section-opening").first()).toBeInViewport({ ratio: 1 });
      for (const line of await page.locator(".chain-section tr.lit").all())
        await expect(line).toBeInViewport({ ratio: 0.9 });
    }
    expect([...seen].join(" ")).toMatch(/Merge.*Follow.*letters.*recurrence.*general term.*Check.*long run.*In short/);
    await expect(page.locator(".chain-section").first()).toContainText("p(n) = 1/4 + 3/4(−1/3)^n");
  });
}

test("the plan's link to the square's chart opens on that chart", async ({ app, page }) => {
  for (const lang of ["en", "ja"]) {
    await app.open(`teach/recurrences?lang=${lang}`);
    await page.locator(".guide-text a[href*='show=']").click();
    await expect(page.locator(".chain-section canvas")).toBeVisible();
  }
});

test("a state in the middle can be removed, and the others keep their names and arrows", async ({ app, page }) => {
  await app.open("solve/chain?preset=tetrahedron&p4-1=1/2&p4-2=0&p4-3=1/2&start=4");
  await state(page, 1).click();
  await app.button("Remove this state").click();
  await expect(app.field("Name of the state in row 3")).toHaveValue("D");
  await expect(cell(page, 3, 2)).toHaveValue("1/2");
  await expect(page.getByRole("alert")).toContainText("row of “A” add up to only 2/3");
  await app.button("+ Add a state").click();
  await expect(app.field("Name of the state in row 4")).toHaveValue("E");
});

test("a double tap fills in one row, and not the next as well", async ({ app, page }) => {
  await app.open("solve/chain?p1-2=1/4&p2-1=1/4");
  await page.locator(".mending").getByRole("button", { name: "C" }).dblclick();
  await expect(cell(page, 1, 3)).toHaveValue("3/4");
  await expect(page.getByRole("alert")).toContainText("row of “B”");
  await expect(cell(page, 2, 3)).toHaveValue("1/2");
});

test("the table by n does not give away an answer that is still covered", async ({ app, page }) => {
  await app.open("solve/chain?n=10&hide=1");
  await expect(page.locator(".chain-section")).toContainText("The states");
  await app.next.click();
  await expect(page.locator(".chain-section")).toContainText("Merge");
  await expect(page.locator(".table-and-chart")).toHaveCount(0);
  await app.button("Show all").click();
  await expect(page.locator(".table-and-chart")).toContainText("33.40%");
});
