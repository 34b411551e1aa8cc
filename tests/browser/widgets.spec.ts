import { expect, test } from "./app.ts";

test("a field reads every form, and keeps what was typed", async ({ app }) => {
  await app.open("monty/lab?host=biased");
  const field = app.field("Chance r of B, given a choice");
  for (const [text, joint] of [
    ["３０％", "1/10"],
    ["4分の1", "1/12"],
    ["0,6", "1/5"],
  ]) {
    await field.fill(text);
    await app.expectValues({ "joint-A-B": joint });
    await expect(field).toHaveValue(text);
  }
});

test("bad text stays, is explained, and leaves the last result stale", async ({ app, page }) => {
  await app.open("monty/lab?host=biased&r=1/4");
  const field = app.field("Chance r of B, given a choice");
  await field.fill("49");
  await expect(field).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("alert")).toHaveText(/Did you mean 49%\? Still using 1\/4/);
  await expect(page.locator(".quantities")).toHaveCSS("filter", "grayscale(1)");
  await app.expectValues({ "joint-A-B": "1/12" });
  await app.expectAccessible();
  await page.getByRole("slider").press("End");
  await expect(field).toHaveValue("1");
  await expect(field).not.toHaveAttribute("aria-invalid");
});

test("nothing is judged while an input method is composing", async ({ app, page }) => {
  await app.open("monty/lab");
  const field = app.field("Doors, N");
  await field.selectText();
  const keyboard = await page.context().newCDPSession(page);
  for (const text of ["５", "５まん"]) {
    await keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await page.waitForTimeout(800);
  await expect(field).not.toHaveAttribute("aria-invalid");
  await app.expectValues({ stay: "1/3" });
  await keyboard.send("Input.insertText", { text: "５万" });
  await app.expectValues({ stay: "1/50000" });
  await expect(page.locator(".odds")).toHaveText("1 in 50,000");
});

test("a long fraction is folded away and can be copied", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("monty/lab?host=custom&goat=0.123456789012345678");
  await expect(app.value("offer")).toHaveText("≈ 41.56%");
  await page.getByText("Exact fraction").first().click();
  await app.button("Copy").first().click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(await app.value("offer").getAttribute("data-exact"));
});

test("a table's cells are reached by arrow keys, explained, and light their sources", async ({ app, page }) => {
  await app.open("monty/bayes?show=all");
  await app.value("joint-A-B").getByRole("button").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(page.locator(".note")).toHaveText("Add up the column: 1/6 + 0 + 1/3 gives 1/2.");
  await expect(page.locator("td.source")).toHaveCount(3);
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/bayes/);
});

test.describe("a chart on a sharp screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("is drawn at full resolution, and again on resize, theme and language", async ({ app, page }) => {
    await app.open("monty/bias?view=chart");
    const ratio = () => page.locator("canvas").evaluate((at: HTMLCanvasElement) => at.width / at.clientWidth);
    const changes = [
      () => page.setViewportSize({ width: 900, height: 700 }),
      () => app.button("Dark theme").click(),
      () => app.button("日本語").click(),
    ];
    for (const change of changes) {
      await expect.poll(ratio).toBe(2);
      const before = await app.picture();
      await change();
      await expect.poll(() => app.picture()).not.toBe(before);
    }
  });
});

test("a chart reads out exact values to the pointer and the keyboard", async ({ app, page }) => {
  await app.open("monty/bias?view=chart");
  await page.locator("canvas").hover({ position: { x: 5, y: 100 } });
  await expect(page.locator(".read-out")).toContainText("After C 1/2 = 50%");
  await page.locator("canvas").press("ArrowRight");
  await expect(page.locator(".read-out")).toContainText("After B 20/21");
});

test("a chart gives its data as a table", async ({ app, page }) => {
  await app.open("monty/bias?view=chart");
  await page.getByText("Data", { exact: true }).click();
  await expect(page.locator(".data tbody tr")).toHaveCount(21);
  await app.expectAccessible();
});

test("the line of a read-out spans the same part of a narrow chart as of a wide one", async ({ app, page }) => {
  const gapAbove = async (width: number) => {
    await page.setViewportSize({ width, height: 750 });
    await app.open("monty/bias?view=chart");
    await page.locator("canvas").press("ArrowRight");
    await expect(page.locator(".read-out")).toContainText("After B");
    const [canvas, line] = await Promise.all(["canvas", ".cursor"].map((part) => page.locator(part).boundingBox()));
    return Number(line?.y) - Number(canvas?.y);
  };
  expect(Math.abs((await gapAbove(390)) - (await gapAbove(1366)))).toBeLessThan(6);
});
