// Worksheets and quizzes.

import { type App, expect, test } from "./app.ts";
import { LESSONS } from "./steps.ts";

async function printedPages(app: App, format: string): Promise<number> {
  const pdf = await app.page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
}

for (const lesson of LESSONS) {
  test(`${lesson}: a seed reproduces a worksheet, whose key has its own page`, async ({ app, page }) => {
    await app.open(`${lesson}/worksheet?seed=7`);
    const sheet = page.locator(".paper").first();
    const words = await sheet.locator("section").allTextContents();
    await expect(sheet.locator(".key")).toHaveCount(0);
    await app.button("New version").click();
    await expect.poll(() => sheet.locator("section").allTextContents()).not.toEqual(words);
    await app.field("Seed").fill("7");
    await expect.poll(() => sheet.locator("section").allTextContents()).toEqual(words);

    await app.open(`${lesson}/worksheet?seed=7&problems=none`);
    expect([await printedPages(app, "A4"), await printedPages(app, "Letter")]).toEqual([2, 2]);
    await app.button("Leave out the key").click();
    expect(await printedPages(app, "A4")).toBe(1);
  });
}

test("a section can be left out, and the QR code asks for the games that the sheet does", async ({ app, page }) => {
  await app.open("ruin/worksheet?seed=7&problems=fair");
  const headings = page.locator(".paper").first().locator("h3");
  await expect(page.locator(".paper").first()).toContainText("Play 10 games");
  expect(await app.scan(".sheet-code")).toContain("ruin/together?games=10");
  for (const name of ["Predict", "Experiment"]) await app.button(name).click();
  await expect(headings).toHaveText(["1 Build the table", "2 A fair coin"]);
  await expect(page.locator(".sheet-code")).toHaveCount(0);
  await app.button("Build the table").click();
  await expect(page.locator(".answer-key h3")).toHaveText(["1 A fair coin"]);
});

test("the matrix that would answer other tasks is left blank", async ({ app, page }) => {
  await app.open("yahtzee/worksheet?level=3&seed=7");
  await expect(page.locator(".paper").first()).not.toContainText("/216");
  await expect(page.locator(".answer-key")).toContainText("80/216");
});

test("a covered key still prints, with fractions as large as its words", async ({ app, page }) => {
  await app.open("ruin/worksheet?seed=7&hide=1");
  await expect(page.locator(".answer-key")).toBeHidden();
  await expect(page.locator(".covered-key")).toContainText("It will still print");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".answer-key")).toBeVisible();
  const pixels = await page
    .locator(".answer-key :is(.fraction, mfrac > *)")
    .evaluateAll((all) => all.map((one) => Number.parseFloat(getComputedStyle(one).fontSize)));
  expect(Math.min(...pixels) * 0.75).toBeGreaterThanOrEqual(9.9);
  await page.emulateMedia({ media: "screen" });
  await app.button("Show the key").click();
  await expect(page.locator(".answer-key")).toBeVisible();
});

test("a set prints as two versions, each with a key that has working", async ({ app, page }) => {
  const model = encodeURIComponent("P(d6 + d6 = 7)");
  await app.open(`assign/print?title=小テスト&model1=${model}&words1=和が7&items=monty.doors.1.7,own.1&lang=ja`);
  const sheets = page.locator(".paper:not(.answer-key)");
  await expect(sheets.locator(".name-lines")).toHaveText(["年組番氏名", "年組番氏名"]);
  await expect(sheets).toHaveText([/ドアが7枚.*和が7/, /ドアが5枚.*和が7/]);
  await expect(sheets.locator(".key, .fraction")).toHaveCount(0);
  await expect(page.locator(".answer-key")).toHaveText([/6\/7.*6\/36.*1\/6/s, /4\/5.*6\/36.*1\/6/s]);
  expect(await printedPages(app, "A4")).toBe(4);
  await app.expectAccessible();
});
