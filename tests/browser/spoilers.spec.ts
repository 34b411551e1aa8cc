// Nothing on a page answers the question that it is asking.

import { expect, test } from "./app.ts";

const EXACT = { monty: "66.67%", dice: "0.2791%", yahtzee: "4.603%", ruin: "0.4466%" };

for (const [lesson, exact] of Object.entries(EXACT)) {
  test(`${lesson}: the first simulation keeps its exact value until games have been run`, async ({ app, page }) => {
    const everything = () => page.locator("main").innerHTML();
    await app.open(`${lesson}/simulate?speed=fast&seed=1`);
    await expect(page.locator(".simulator :is(button, input):not(.tabs *, .export-row *):visible")).toHaveCount(4);
    await app.button("Run 100").click();
    await app.expectValues({ "sim-trials": "100" });
    expect(await everything()).not.toContain(exact);
    await expect(page.locator(".spoiler > :visible")).toHaveCount(0);
    await app.button("Show the exact value").click();
    await expect(page.locator(".scores")).toContainText(exact);
    await app.open(`${lesson}/simulate?trials=10`);
    await expect(page.locator(".scores")).toContainText(exact);
  });
}

test("an empty chart has no line but the learner's guess", async ({ app, page }) => {
  await app.open("yahtzee/simulate");
  expect(await app.colouredPixels()).toBe(0);
  await app.go("yahtzee/predict");
  await app.type(page.getByRole("textbox"), "2%\n");
  await app.go("yahtzee/simulate");
  await expect.poll(() => app.colouredPixels()).toBeGreaterThan(100);
});

test("a class sees the exact value only after its own results", async ({ app, page }) => {
  await app.open("class/monty?view=sheet");
  await expect(page.locator(".pooled-chart")).toHaveText(
    "A chart grows here as the results come in. Until then, the exact value cannot be shown.",
  );
  await page.locator("textarea").fill("A,20,13,switch");
  await app.button("Add rows").click();
  await app.expectValues({ "pooled-2": "13" });
  expect(await page.locator("main").innerHTML()).not.toContain("66.67");
  await app.button("Show the exact value").click();
  await expect(page.locator(".scores")).toContainText("66.67%");
});

test("a prediction is fixed once it has been judged, until it is made again", async ({ app, page }) => {
  await app.open("monty/predict");
  await app.button("Switch").click();
  await app.button("Stay").click();
  await app.go("monty/bayes?show=all&opened=B");
  await expect(page.locator(".recall")).toContainText("Not quite.");
  await app.open("monty/predict");
  await expect(page.locator(".question")).toContainText("Your prediction: Stay");
  await expect(app.button("Switch")).toHaveCount(0);
  await app.button("Predict again").click();
  await expect(app.button("Stay")).toHaveAttribute("aria-pressed", "false");
});

test("while covered, a rehearsal's answer is not shown as chosen, and given values stay", async ({ app, page }) => {
  await app.open("monty/patterns");
  await app.button("Once").click();
  await app.open("monty/patterns?hide=1");
  await expect(app.button("Once")).toHaveAttribute("aria-pressed", "false");
  await app.open("ruin/games?hide=1");
  await expect(page.locator(".games tbody tr", { hasText: "Blackjack" })).toContainText("0.49");
});
