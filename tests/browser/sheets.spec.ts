// Bringing in a class's spreadsheets. The native tests hold the many layouts.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./app.ts";
import { download, expectPooled, paste, upload } from "./pooling.ts";

const sample = (name: string): Buffer => readFileSync(new URL(`../tallies/${name}`, import.meta.url));
const menu = (page: Page, name: string) =>
  page.locator("dialog label", { hasText: new RegExp(`^${name}`) }).locator("select");

test("a file that says how it is encoded goes straight in, and its export opens again as the same rows", async ({
  app,
  page,
}) => {
  const text = "班,試行回数,成功回数,選択\r\n=1+1,10,7,変える\r\n,5,1,変えない\r\n,5,1,変えない\r\n合計,20,9,\r\n";
  const utf16 = Buffer.from(`\ufeff${text.replaceAll(",", "\t")}`, "utf16le");
  await app.open("class/monty?view=sheet");
  for (const file of [Buffer.from(text), Buffer.from(`\ufeff${text}`), utf16, Buffer.from(utf16).swap16()]) {
    await upload(page, file);
    await expectPooled(app, [2, 10], [7, 10]);
    await expect(page.locator(".remark")).toHaveText([/Line 5 \(合計\) is a total/]);
    const exported = await download(app, "Export CSV");
    expect(exported.toString()).toMatch(
      /^\ufeff"Group","Trials","Successes","Choice","Class","Experiment","Kakuritsu"\r\n"'=1\+1",10,7,"Switch","Class 1","Monty Hall .*","v2-1"\r\n/,
    );
    await upload(page, exported);
    await expect(page.locator(".remark")).toHaveText([/=1\+1 is a repeat/, /no name is a repeat/]);
    await app.button("Remove all rows").click();
    await expectPooled(app, [0, 0]);
  }
  const template = (await download(app, "Download a template")).toString();
  await upload(page, Buffer.from(template.replaceAll(',"","",', ",10,4,")));
  await expectPooled(app, [32, 80], [32, 80]);
  const exported = await download(app, "Export CSV");
  await app.type("Doors", "4\n");
  await upload(page, exported);
  await expect(page.locator("dialog[open]")).toContainText(/another experiment: Monty Hall \(Doors: 3.*Doors: 4/);
  await expect(app.button("Add these rows")).toBeDisabled();
});

test("any other encoding is shown as a guess that can be changed", async ({ app, page }) => {
  await app.open("class/monty?view=sheet");
  await upload(page, sample("cp1252-d.csv"));
  await expect(page.locator(".sheet")).toContainText("Renée");
  await app.button("Close").click();
  await expectPooled(app, [0, 0]);
  await app.go("class/dice?view=sheet");
  await upload(page, Buffer.from("3194c72c31302c33", "hex"));
  await menu(page, "Encoding").selectOption({ label: "Japanese (Shift_JIS)" });
  await expect(page.locator(".sheet")).toContainText("1班");
  await app.button("Add these rows").click();
  await app.button("Type or edit rows").click();
  await expect(page.locator(".saved input").first()).toHaveValue("1班");
});

test("nothing is added until the columns are settled, and they are remembered", async ({ app, page }) => {
  await app.open("class/monty?view=sheet");
  await paste(app, "Team,Alpha,Beta\n<b>A</b>,13,7\nB,14,8", "Add rows");
  await expect(app.button("Add these rows")).toBeDisabled();
  await expect(page.locator(".sheet")).toContainText("<b>A</b>");
  await app.expectAccessible();
  for (const [column, label] of [
    ["Alpha", "Successes"],
    ["Beta", "Failures"],
  ]) {
    await menu(page, column).selectOption({ label });
    await menu(page, `Which choice ${column}`).selectOption({ label: "for Switch" });
  }
  await expect(page.locator(".preview-totals")).toContainText("Switch: 27 of 42");
  await expectPooled(app, [0, 0], [0, 0]);
  await app.button("Add these rows").click();
  await expectPooled(app, [0, 0], [27, 42]);

  await page.reload();
  await paste(app, "Team,Alpha,Beta\nB,15,8\nC,1,1", "Add rows");
  await expect(page.locator("dialog[open]")).toContainText("as you last set them");
  await app.button("A correction: replace the old rows").click();
  await expect(page.locator(".preview-totals")).toContainText("Switch: 29 of 45");
  await app.button("Add these rows").click();
  await expectPooled(app, [0, 0], [29, 45]);
  await app.button("Undo").click();
  await expectPooled(app, [0, 0], [27, 42]);
});

test("a row that may be a total is asked about, and a bad row stays in the box to be mended", async ({ app, page }) => {
  await app.open("class/dice?view=sheet");
  await upload(page, sample("sum-name.csv"));
  await expect(app.button("Add these rows")).toBeDisabled();
  await app.button("No, count it").click();
  await app.button("Add these rows").click();
  await expectPooled(app, [4, 40]);
  await paste(app, "Wins\tGames\tTeam\n2\t20\tA\n<b>x</b>\t20\tB", "Add rows");
  await app.button("Add these rows").click();
  await expect(page.locator(".report .remark")).toHaveText(/Line 3 \(B\) cannot be added\. Successes is “<b>x<\/b>”/);
  await expect(page.locator("textarea")).toHaveValue("Wins\tGames\tTeam\n<b>x</b>\t20\tB");
  await expectPooled(app, [6, 60]);
});

test("workbooks open when chosen or dropped, and their reader is fetched only then", async ({ app, page }) => {
  await app.open("class/monty");
  const files = await page.evaluateHandle(
    (bytes) => {
      const files = new DataTransfer();
      files.items.add(new File([new Uint8Array(bytes)], "workbook.ods"));
      return files;
    },
    [...sample("workbook.ods")],
  );
  expect(page.workers()).toEqual([]);
  await page.locator("h1").dispatchEvent("drop", { dataTransfer: files });
  await app.button("Add these rows").click();
  await expectPooled(app, [7, 20], [13, 20]);
  await app.button("Remove all rows").click();
  await app.button("Spreadsheet or file").click();
  await upload(page, sample("workbook.xlsx"), "workbook.xlsx");
  await app.button("Add these rows").click();
  await expectPooled(app, [7, 20], [13, 20]);
  await upload(page, Buffer.from("PK\x03\x04\x00\x00"));
  await expect(page.locator(".report")).toContainText("Save it from your spreadsheet as CSV");
});

test("a megabyte of rows is taken, and no more", async ({ app, page }) => {
  await app.open("class/dice?view=sheet");
  await upload(page, Buffer.from("Group number,20,2\n".repeat(58_000)));
  await expectPooled(app, [116_000, 1_160_000]);
  await upload(page, Buffer.from("A,20,2\n".repeat(150_000)));
  await expect(page.locator(".report")).toContainText("more than 1 MB");
});
