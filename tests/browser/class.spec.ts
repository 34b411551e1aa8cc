// Pooling a class's results: codes, seats, classes, and the two beats on a projector.

import { App, expect, test } from "./app.ts";
import { DICE, resultCode, storeNotes } from "./codes.ts";
import { counts, download, expectPooled, paste, playGames, upload } from "./pooling.ts";
import { LESSONS } from "./steps.ts";

for (const lesson of LESSONS) {
  test(`${lesson}: three students on their own devices scan, play and are pooled`, async ({ app, page, browser }) => {
    await app.open(`class/${lesson}?games=3`);
    await app.button("Show it large").click();
    const address = await app.scan("dialog[open]");
    await app.button("Close").click();

    const [codes, sums] = [[] as string[], [0, 0, 0, 0]];
    for (let student = 0; student < 3; student++) {
      const device = await browser.newContext({ viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });
      const phone = new App(await device.newPage(), app.site);
      await phone.page.goto(address);
      codes.push(await playGames(phone, 3));
      await phone.type("Seat number (optional)", String(student + 1));
      await phone.page.reload();
      await expect(phone.page.locator(".handing-in")).toContainText(
        `to your teacher.Your result code${codes[student]}`,
      );
      const numbers = (await counts(phone.page, ".tallies")).flatMap((text) => text.split(" of ").map(Number));
      for (const [index, number] of numbers.entries()) sums[index] += number;
      if (student === 0) {
        expect(await phone.scan(".code-card")).toBe(`1 ${codes[0]}`);
        await phone.expectAccessible();
      }
      await device.close();
    }
    await paste(
      app,
      `9:01 ${codes[0]}です\nmine: ${codes[1].toLowerCase()}, ${codes[2].replaceAll("-", " ")}`,
      "Add codes",
    );
    await expect(page.locator(".report")).toHaveText("Codes added: 3.");
    await page.reload();
    await expectPooled(app, [sums[0], sums[1]]);
    const expected = [`${sums[0]} of ${sums[1]}`, `${sums[2]} of ${sums[3]}`];
    expect(await counts(page, ".scores")).toEqual(expected.slice(0, lesson === "monty" ? 2 : 1));
    await app.expectAccessible();
  });
}

test("a mistyped code, a repeat and another experiment's are named, and a later code replaces", async ({
  app,
  page,
}) => {
  await app.open("dice/together?theirs=3");
  const other = await playGames(app, 1);
  await app.open("dice/together");
  const [early, late] = [await playGames(app, 2), await playGames(app, 5)];
  const mistyped = early.slice(0, -1) + (early.endsWith("7") ? "8" : "7");
  await app.open("class/dice");
  await paste(app, [early, early, mistyped, other].join("\n"), "Add codes");
  await expect(page.locator(".remark")).toHaveText([/is a repeat/, /is mistyped/, /another experiment/]);
  await expect(page.locator("textarea")).toHaveValue(`${mistyped}\n${other}`);
  await expect(page.locator(".scores")).toContainText("of 2");
  await paste(app, `${late} ${early}`, "Add codes");
  await expect(page.locator(".remark")).toHaveText([/replaces/, /is a repeat/]);
  await expect(page.locator(".scores")).toContainText("of 5");
  await app.button("Undo").click();
  await expect(page.locator(".scores")).toContainText("of 2");
});

test("a second press adds nothing, and leaves the report of the first", async ({ app, page }) => {
  await app.open("class/dice");
  await page.locator("textarea").fill(resultCode(DICE, 1, 2, 20));
  await app.button("Add codes").dblclick();
  await page.locator("textarea").press("Enter");
  await expect(page.locator(".report")).toHaveText("Codes added: 1.");
  await app.open("class/dice?view=sheet");
  await page.locator("textarea").fill("Group,Trials,Successes\nA,10,1");
  await app.button("Add rows").dblclick();
  await expectPooled(app, [3, 30]);
  await expect(page.locator(".report")).toHaveText("Rows added: 1.");
});

test("rows are typed, edited and removed, with undo", async ({ app, page }) => {
  await app.open("class/ruin?view=table");
  for (const text of ["A", "10", "12"]) {
    if (text === "A") await page.locator(".new input").first().focus();
    else await page.keyboard.press("Tab");
    await page.keyboard.type(text);
  }
  await page.keyboard.press("Enter");
  await expect(page.locator(".group-grid")).toContainText("more successes than trials");
  await page.locator(".new input").nth(1).fill("２０");
  await app.button("Add").click();
  await app.expectValues({ "pooled-1": "12" });
  await page.locator(".saved input").last().clear();
  await page.locator(".saved input").last().pressSequentially("15");
  await app.expectValues({ "pooled-1": "15" });
  await app.expectAccessible();
  await app.button("Remove the row A").click();
  for (const successes of ["0", "15", "12"]) {
    await app.expectValues({ "pooled-1": successes });
    await app.button("Undo").click();
  }
  await expect(page.locator(".saved")).toHaveCount(0);
});

test("seats are kept beside their codes, and the missing ones are listed", async ({ app, page }) => {
  await app.open("class/dice");
  await app.button("Classes and sizes").click();
  await app.type("Students", "6\n");
  await app.expectAccessible();
  await app.button("Close").click();
  const [ann, bob, cy] = [1, 2, 3].map((player) => resultCode(DICE, player, player, 20));
  await paste(app, `10:31 1 Ann: ${ann}\n10:32 2 Bob: ${bob.slice(0, -1)}\n${cy} 3番`, "Add codes");
  await expect(page.locator(".remark")).toHaveText([/^2 Bob: K1.* is mistyped/]);
  await expect(page.locator(".roll")).toHaveText("2 of 6 in Missing: 2, 4–6");
  await page.locator("textarea").press("End");
  await page.keyboard.type(`${bob.at(-1)}\n`);
  await expect(page.locator(".roll")).toHaveText("3 of 6 in Missing: 4–6");
  await expectPooled(app, [6, 60]);
});

test("a mended seat changes both rows of a code", async ({ app, page }) => {
  await app.open("class/monty?view=table");
  await storeNotes(page, { "classes.0": "1\t3\t2-A", "class.1.1-a": "0\t10\t3\t7\t53\n1\t10\t7\t7\t53" });
  await expect(page.locator(".roll")).toContainText("size: 53");
  await app.type(page.locator(".saved input").first(), "3\n");
  await expect(page.locator(".roll")).toHaveText("1 of 3 in Missing: 1, 2");
});

test("on a phone, the code comes into view after the last game", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("dice/together?games=2");
  await playGames(app, 2);
  await expect(page.locator(".code-card > .text .qr")).toBeInViewport({ ratio: 0.95 });
});

test("stored rows are the first class, others are kept apart, and an export restores them all", async ({
  app,
  page,
}) => {
  await app.open("class/dice?view=sheet");
  await storeNotes(page, { [`class.${DICE}.1790000000000-0000abcd`]: "0\t20\t3\t\tA" });
  await app.button("Classes and sizes").click();
  await app.type("Name", "2-A\n");
  await app.button("Add a class").click();
  await app.type(app.field("Name").last(), "2-A\n");
  await expect(page.locator("dialog[open]")).toContainText("Another class has this name");
  await app.type(app.field("Name").last(), "2-B\n");
  await app.button("Close").click();
  await paste(app, "A,30,4", "Add rows");
  await expectPooled(app, [4, 30]);
  await page.reload();
  await expectPooled(app, [4, 30]);
  const show = (label: string) => page.getByRole("combobox", { name: "Class" }).selectOption({ label });
  await show("All classes together");
  await expectPooled(app, [7, 50]);
  const exported = await download(app, "Export CSV");

  await app.button("Classes and sizes").click();
  for (const name of ["2-B", "2-A"]) {
    await app.button(`Erase ${name}`).click();
    await app.button("Erase for good").click();
  }
  await app.button("Close").click();
  expect(JSON.stringify(await app.stored())).not.toMatch(/2-[AB]|note\.class[.-]/);
  await expect(app.button("Undo")).toBeDisabled();

  await upload(page, exported);
  await app.button("Add these rows").click();
  await show("2-A");
  await expectPooled(app, [3, 20]);
  await show("2-B");
  await expectPooled(app, [4, 30]);
});

test("Remove all rows leaves nothing behind, and its Undo outlasts a change of experiment", async ({ app, page }) => {
  await app.open("class/dice");
  const row = `0\t20\t3\t7\t${resultCode(DICE, 7, 3, 20)}`;
  await storeNotes(page, { [`class.${DICE}.1-a`]: row, [`class.${DICE}.2-b`]: row });
  await expectPooled(app, [3, 20]);
  await app.button("Remove all rows").click();
  await expectPooled(app, [0, 0]);
  await app.type("Your dice", "2\n");
  await expect(app.button("Undo")).toBeDisabled();
  await app.type("Your dice", "1\n");
  await app.go("class/ruin");
  await app.go("class/dice");
  await app.button("Undo").click();
  await expectPooled(app, [3, 20]);
});

test("projected, the class joins, then the results have the screen, and then comes the exact value", async ({
  app,
  page,
}) => {
  await app.open("class/dice?present=1&hide=1");
  await paste(app, resultCode(DICE, 7, 3, 20), "Add codes");
  expect((await page.locator(".invitation .qr").boundingBox())?.height).toBeGreaterThan(500);
  await expect(page.locator("canvas")).toBeHidden();
  await app.expectAccessible();
  await page.keyboard.press("PageDown");
  await expect(page.locator(".qr")).toHaveCount(0);
  expect((await page.locator("canvas").boundingBox())?.width).toBeGreaterThan(1250);
  await expect(page.locator(".scores")).not.toContainText("9.259");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".scores")).toContainText("9.259");
  for (const _ of [1, 2]) await page.keyboard.press("PageUp");
  await expect(page.locator(".invitation .qr")).toBeVisible();
});

test("a problem of one's own is played by a class, with only the games that meet its condition", async ({
  app,
  page,
  browser,
}) => {
  await app.open(`solve?model=${encodeURIComponent("x = d6\nE(x)\nP(x > 4 | x >= 5)\nP(x == 6)")}`);
  await page.getByRole("link", { name: "Play it as a class experiment" }).click();
  await expect(page.locator(".presets [aria-current]")).toContainText("The chance that");
  await app.button("Show it large").click();
  const address = await app.scan("dialog[open]");
  await app.button("Close").click();

  const phone = new App(await browser.newPage({ viewport: { width: 360, height: 740 } }), app.site);
  await phone.page.goto(address);
  for (let game = 0; game < 6; game++) await phone.button("Play a game").click();
  await expect(phone.page.locator(".tallies")).toContainText("6 of 6");
  const code = await phone.page.locator(".result-code code").innerText();
  await phone.expectAccessible();
  await phone.page.close();

  await paste(app, code, "Add codes");
  await expectPooled(app, [6, 6]);
  await page.getByRole("combobox", { name: "Question" }).selectOption({ index: 1 });
  await paste(app, code, "Add codes");
  await expect(page.locator(".remark")).toContainText("another experiment");
  await app.button("Spreadsheet or file").click();
  await paste(app, "A,30,4", "Add rows");
  await expect(page.locator(".scores")).toContainText("4 of 30");
  await app.go("class/dice");
  await page.locator(".presets a").last().click();
  await expect(page.locator(".scores")).toContainText(/16\.67%|100%/);
  await app.expectAccessible();
  await app.open("solve/class?model=E(d6)");
  await expect(page.locator(".figure")).toContainText("does not ask for a probability");
});
