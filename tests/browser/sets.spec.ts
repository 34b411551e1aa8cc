// Sets of problems: building one, doing it, and collecting the results.

import type { Page } from "@playwright/test";
import { App, expect, test } from "./app.ts";
import { DICE, resultCode, storeNotes } from "./codes.ts";
import { download, paste, upload } from "./pooling.ts";

/** Seven doors and then eight, and a total of 10 with two dice. */
const SET = "title=Week 3&items=monty.doors.1.7,monty.doors.1.7,dice.total.1.3";
const RIGHT = ["6/7", "7/8", "1/12"];

const choose = (page: Page, name: string, label: string) =>
  page.getByRole("combobox", { name }).selectOption({ label });

async function sit(app: App, set: string, seat: string): Promise<void> {
  await app.open(`assign/do?${set}`);
  await app.type("Seat number", `${seat}\n`);
}

async function openProblem(app: App, number: number): Promise<void> {
  await app.page
    .locator(".set-strip > button")
    .nth(number - 1)
    .click();
  await expect(app.page.locator(".homework-heading")).toContainText(`Problem ${number}`);
}

async function answer(app: App, number: number, ...texts: string[]): Promise<void> {
  await openProblem(app, number);
  for (const text of texts) await app.type("Answer", `${text}\n`);
}

async function handIn(app: App): Promise<string> {
  await app.button("Hand in").click();
  return app.page.locator(".hand-in-code code").innerText();
}

async function changeSeat(app: App, seat: string, button = "Use this seat"): Promise<void> {
  await app.button(/^Seat \d+ · change/).click();
  await app.type("Seat number", seat);
  await app.button(button).click();
  await expect(app.button(`Seat ${seat} · change`)).toBeVisible();
}

test("a teacher builds a set in order, with a problem of their own, and it waits for them", async ({ app, page }) => {
  await app.open("assign");
  await choose(page, "Lesson", "Gambler’s ruin");
  await choose(page, "Kind", "A small chain");
  await choose(page, "Level", "2");
  await choose(page, "How many", "4");
  await app.button("Add to the set").click();
  const items = page.locator(".set-items li");
  await expect(items).toHaveCount(4);
  await expect(page.locator(".set-items .error")).toHaveText([/have no more/]);
  await app.button("Remove problem 4").click();
  await app.type("Title", "Week <3>");

  await page.getByRole("link", { name: "Add your own" }).click();
  await app.go("solve/bag");
  await page.getByRole("link", { name: /^Add to a set/ }).click();
  await expect(items.last()).toContainText("30%");
  await app.type(page.locator(".wording textarea"), "Two <b>reds</b>?");
  await app.button("Move problem 4 up").focus();
  for (let press = 0; press < 3; press++) {
    await page.keyboard.press("Enter");
    await expect(app.button(`Move problem ${3 - press} up`)).toBeFocused();
  }
  await expect(items.first().locator("textarea")).toHaveValue("Two <b>reds</b>?");
  await app.expectAccessible();

  await app.button("Start a new set").click();
  await expect(items).toHaveCount(0);
  await app.button("Undo").click();
  await expect(items).toHaveCount(4);
  await app.open("assign");
  await expect(app.field("Title")).toHaveValue("Week <3>");
  await app.button("Link for students").click();
  const address = await page.locator("dialog[open] .copyable").innerText();
  expect(await app.scan("dialog[open]")).toBe(address);

  const set = address.slice(address.indexOf("?") + 1);
  await sit(app, set, "１２番");
  await expect(page.locator(".problem")).toHaveText("Two <b>reds</b>?");
  await app.type("Answer", "0.7\n");
  await expect(page.locator(".feedback")).toContainText("does not happen");
  await app.type("Answer", "30%\n");
  await expect(page.locator(".homework-top")).toContainText("1 of 4 done");
  await expect(page.locator(".own-key")).toContainText("3/10");
  await app.open(`assign/do?${set.slice(0, -1)}`);
  await expect(page.getByRole("alert")).toContainText("incomplete");
});

test("on a phone, a student leaves, comes back and hands in", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await sit(app, SET, "0");
  await expect(page.locator(".error")).toContainText("from 1 to 999");
  await app.type("Seat number", "5\n");
  await app.type("Answer", "six sevenths\n");
  await app.type("Answer", `${RIGHT[0]}\n`);
  await app.button("Next problem →").click();
  await expect(page.locator(".homework-heading")).toContainText("Problem 2");
  await app.type("Answer", "7/");
  await page.goBack();
  await expect(page.locator(".feedback")).toHaveText("Right.");

  await app.open(`assign/do?${SET}`);
  await expect(app.field("Answer")).toHaveValue("7/");
  await app.expectAccessible();
  await answer(app, 2, "1/2", RIGHT[1]);
  await openProblem(app, 3);
  await app.button("Solution").click();
  await expect(page.locator(".set-strip > button")).toHaveText([/at once/, /later/, /Helped/, "Hand in"]);
  const code = await handIn(app);
  await expect(page.locator(".finish")).toContainText("All done.");
  expect(await app.scan(".hand-in")).toBe(code);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await app.expectAccessible();

  await changeSeat(app, "6", "Move my answers to this seat");
  await expect(page.locator(".homework-top")).toContainText("3 of 3 done");
  await changeSeat(app, "5");
  await expect(page.locator(".homework-top")).toContainText("0 of 3 done");
});

test("each seat can have its own numbers, and keeps them", async ({ app, page }) => {
  const set = "numbers=own&items=dice.match.1.1";
  await sit(app, set, "1");
  const first = await page.locator(".problem").innerText();
  await changeSeat(app, "2");
  await expect(page.locator(".problem")).not.toHaveText(first);
  await changeSeat(app, "1");
  await expect(page.locator(".problem")).toHaveText(first);
});

test("the teacher sees who did what, keeps the later code, and exports it", async ({ app, page, browser }) => {
  const student = new App(await browser.newPage(), app.site);
  await sit(student, SET, "1");
  await answer(student, 1, "1/2");
  const early = await handIn(student);
  await answer(student, 1, RIGHT[0]);
  await answer(student, 2, "50%");
  const late = await handIn(student);
  await changeSeat(student, "3");
  await answer(student, 1, "1/2");
  await answer(student, 3, RIGHT[2]);
  const third = await handIn(student);
  await sit(student, "items=ruin.fair.1.1", "2");
  const otherSet = await handIn(student);
  await student.page.close();

  await app.open(`assign/results?${SET}`);
  await expect(page.locator(".prose")).toContainText("not proof against cheating");
  await storeNotes(page, { "classes.0": "1\t4\t2-A", "classes.1": "1\t4\t2-B" });
  const strays = [`Bo ${third.slice(0, -1)}`, otherSet, resultCode(DICE, 1, 2, 20)];
  await paste(app, [`10:31 here: ${late}`, early, ...strays].join("\n"), "Add codes");
  await expect(page.locator(".remark")).toHaveText([
    /^Bo .* mistyped/,
    /another set/,
    /class experiment/,
    /later code/,
  ]);
  await expect(page.locator(".collecting textarea")).toHaveValue(strays.join("\n"));
  await upload(page, Buffer.from(`\ufeff番号\t提出コード\n3\t${third.toLowerCase()}`, "utf16le"));
  await expect(page.locator(".roll")).toHaveText("2 of 4 in Missing: 2, 4");
  await app.expectValues({ "at-once-1": "0", "at-once-3": "1" });
  await expect(page.locator(".mistake")).toHaveText([/equally likely2 students, in problems 1, 2/]);
  await app.expectAccessible();

  const exported = await download(app, "Export CSV");
  expect(exported.toString().split("\r\n")[1]).toBe(
    `"2-A",1,"Yes",1,0,"Right later","Took the shut doors as equally likely","Tried, not done","Took the shut doors as equally likely","Not done","","${late}"`,
  );
  await choose(page, "Class", "2-B");
  await paste(app, late, "Add codes");
  await expect(page.locator(".remark")).toContainText("already in 2-A");
  await choose(page, "Class", "2-A");
  await page.locator(".seat-grid [data-cell]").first().click();
  await app.button("Remove seat 1’s code").click();
  await expect(page.locator(".roll")).toContainText("1 of 4 in");
  await upload(page, exported);
  await expect(page.locator(".roll")).toContainText("2 of 4 in");
  await app.button("Undo").click();
  await expect(page.locator(".roll")).toContainText("1 of 4 in");

  await page.getByRole("link", { name: /^Go over it/ }).click();
  await expect(page).toHaveURL(/monty\/patterns/);
  await app.open("class/dice");
  await paste(app, late, "Add codes");
  await expect(page.locator(".remark")).toContainText("hand-in code for a set");
  await app.open("assign");
  await page.getByRole("link", { name: /^Week 3/ }).click();
  await expect(page.locator(".roll")).toContainText("1 of 4 in");
  await app.button("Erase this set").click();
  await app.button("Erase for good").click();
  expect(JSON.stringify(await app.stored())).not.toMatch(/H1-|Week/);
});

test("a hand-in code is read through the camera", async ({ app, page }) => {
  await sit(app, SET, "9");
  await answer(app, 1, RIGHT[0]);
  await handIn(app);
  const picture = (await page.locator(".hand-in .qr").screenshot()).toString("base64");
  await app.open(`assign/results?${SET}&view=camera`);
  await page.evaluate(async (picture) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
    setInterval(() => canvas.getContext("2d")?.drawImage(image, 150, 100), 50);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  }, picture);
  await app.button("Start the camera").click();
  await expect(page.locator(".scanned")).toContainText(/✓.*Seat 9/);
  await app.expectValues({ "at-once-1": "1" });
});

test("on a phone, the reply to an answer and the word that nothing has been sent are in view", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await sit(app, SET, "5");
  await app.type("Answer", "1/2\n");
  await expect(page.locator(".feedback")).toBeInViewport({ ratio: 1 });
  await app.button("Hint").click();
  await expect(page.locator(".replies .note")).toBeInViewport({ ratio: 1 });
  await app.button("Hand in").click();
  await expect(page.getByText("Nothing has been sent yet.")).toBeInViewport();
});

test("a set that is changed after it has gone out says where the results are", async ({ app, page }) => {
  await app.open(`assign?${SET}`);
  await app.button("Link for students").click();
  await page.keyboard.press("Escape");
  await app.button("Move problem 3 up").click();
  await page.getByRole("status").filter({ hasText: "This is now a new set" }).getByRole("link").click();
  await expect(page).toHaveURL(/assign\/results.*items=monty.doors.1.7,monty/);
});
