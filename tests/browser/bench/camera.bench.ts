// How many of a class's codes the camera reads as they file past once, and how soon.

import { rmSync } from "node:fs";
import { test } from "../app.ts";
import { browserWatching, type Conditions, POOR, STUDENTS, teachersPage, writeFilm } from "../film.ts";
import { percentile, report, slowCpu } from "./measure.ts";

const FILMS: Record<string, Conditions> = { poor: POOR, worse: { tilt: 50, blur: 0.5, white: 30, grain: 7 } };

for (const [name, conditions] of Object.entries(FILMS)) {
  test(`camera, ${name}`, async ({ app }) => {
    const film = test.info().outputPath("class.y4m");
    await writeFilm(app, film, conditions);
    for (const isSlowed of [false, true]) {
      const browser = await browserWatching(film);
      const teacher = await teachersPage(browser, app.site);
      if (isSlowed) await slowCpu(teacher.page);
      await teacher.button("Start the camera").click();
      const delays = await teacher.page.locator(".scanner").evaluate(async (scanner, students) => {
        const video = scanner.querySelector("video");
        const delays = new Map<number, number>();
        new MutationObserver(() => {
          const seat = Number(/Seat (\d+)/.exec(scanner.textContent ?? "")?.[1]);
          if (seat && !delays.has(seat)) delays.set(seat, (video?.currentTime ?? 0) - (seat - 1));
        }).observe(scanner, { subtree: true, childList: true });
        while ((video?.currentTime ?? 0) < students + 0.3) await new Promise((later) => setTimeout(later, 100));
        return [...delays.values()];
      }, STUDENTS);
      const [usual, slowest] = [0.5, 1].map((share) => percentile(delays, share).toFixed(2));
      report(
        `Camera, the ${name} film${isSlowed ? ", CPU slowed" : ""}`,
        `${delays.length} of ${STUDENTS} in one pass, a median ${usual} s after coming into view, at most ${slowest} s`,
      );
      await browser.close();
    }
    rmSync(film);
  });
}
