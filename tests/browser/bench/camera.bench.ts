// How many of a class's codes the camera reads as they file past once, and how soon.

import { rmSync } from "node:fs";
import { test } from "../app.ts";
import { browserWatching, type Conditions, POOR, STUDENTS, teachersPage, writeFilm } from "../film.ts";
import { percentile, report } from "./measure.ts";

const FILMS: Record<string, Conditions> = { poor: POOR, worse: { tilt: 50, blur: 0.5, white: 30, grain: 7 } };

/** For each code that is read in one pass of the film, the time from its first frame to its tick. */
async function timeReadings(scanner: Element, students: number): Promise<number[]> {
  const video = scanner.querySelector("video") as HTMLVideoElement;
  const corner = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const arrivals: number[] = [];
  const ticks = new Map<number, number>();
  new MutationObserver(() => {
    const seat = Number(/Seat (\d+)/.exec(scanner.textContent ?? "")?.[1]);
    if (seat && !ticks.has(seat)) ticks.set(seat, performance.now());
  }).observe(scanner, { subtree: true, childList: true });
  let hadCode = false;
  while (arrivals.length <= students) {
    await new Promise((shown) => video.requestVideoFrameCallback(shown));
    corner?.drawImage(video, 1, 1, 1, 1, 0, 0, 1, 1);
    const hasCode = (corner?.getImageData(0, 0, 1, 1).data[1] ?? 0) > 128;
    if (hasCode && !hadCode) arrivals.push(performance.now());
    hadCode = hasCode;
  }
  return [...ticks].map(([seat, time]) => time - arrivals[seat - 1]);
}

for (const [name, conditions] of Object.entries(FILMS)) {
  test(`camera, ${name}`, async ({ app }) => {
    const film = test.info().outputPath("class.y4m");
    await writeFilm(app, film, conditions);
    const browser = await browserWatching(film);
    const teacher = await teachersPage(browser, app.site);
    const watching = teacher.page.locator(".scanner").evaluate(timeReadings, STUDENTS);
    await teacher.button("Start the camera").click();
    const delays = await watching;
    const [usual, slowest] = [0.5, 1].map((share) => percentile(delays, share).toFixed(0));
    report(
      `Camera, the ${name} film`,
      `${delays.length} of ${STUDENTS} in one pass, a median ${usual} ms after coming into view, at most ${slowest} ms`,
    );
    await browser.close();
    rmSync(film);
  });
}
