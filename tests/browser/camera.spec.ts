// Collecting codes through the camera.

import { rmSync } from "node:fs";
import { expect, test } from "./app.ts";
import { browserWatching, GAMES, POOR, STUDENTS, successesOf, teachersPage, writeFilm } from "./film.ts";

test("a class files past a poor camera, and each student is counted once", async ({ app }) => {
  test.slow();
  const film = test.info().outputPath("class.y4m");
  await writeFilm(app, film, POOR);
  const browser = await browserWatching(film);
  const teacher = await teachersPage(browser, app.site);
  const { page } = teacher;
  const sent: string[] = [];
  page.on("request", (request) => {
    if (request.method() !== "GET" || !request.url().startsWith(app.site)) sent.push(request.url());
  });
  const sounds = await page.evaluateHandle(() => {
    const pitches: number[] = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function () {
      pitches.push(this.frequency.value);
      start.call(this);
    };
    return pitches;
  });
  await teacher.button("Start the camera").click();
  await expect(page.locator(".scanned")).toContainText(/✓.*Seat \d+/);
  await expect(page.locator(".roll")).toContainText(/Missing: .*–35/);
  const stream = await page
    .locator("video")
    .evaluateHandle((video: HTMLVideoElement) => video.srcObject as MediaStream);

  // It goes on reading while the results have the screen.
  await teacher.button("Present").click();
  await page.keyboard.press("PageDown");
  await expect(page.locator(".roll")).toHaveText("35 of 35 in", { timeout: 200_000 });
  const successes = Array.from({ length: STUDENTS }, (_, place) => successesOf(place + 1)).reduce(
    (sum, one) => sum + one,
  );
  await teacher.expectValues({ "pooled-1": String(successes), "pooled-trials-1": String(STUDENTS * GAMES) });
  expect(await sounds.evaluate((pitches) => pitches.filter((pitch) => pitch > 1000).length)).toBeGreaterThanOrEqual(35);
  expect(sent).toEqual([]);

  await teacher.go("teach");
  await expect.poll(() => stream.evaluate((stream) => stream.active)).toBe(false);
  await browser.close();
  rmSync(film);
});

test("a camera that is refused, missing or busy is explained", async ({ app, page }) => {
  await app.open("class/dice?view=camera");
  for (const [name, words] of [
    ["NotAllowedError", "The camera was not allowed"],
    ["NotFoundError", "No camera was found"],
    ["NotReadableError", "Close any other app"],
  ]) {
    await page.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
    }, name);
    await app.button("Start the camera").click();
    await expect(page.locator(".scanned")).toContainText(words);
  }
  await page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "mediaDevices"));
  await app.button("Start the camera").click();
  await expect(page.locator(".scanned")).toContainText(/https.*type or paste the codes/);
  await app.expectAccessible();
});
