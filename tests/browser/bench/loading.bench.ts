// The download, a cold start, and moving a slider.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, test } from "../app.ts";
import { firstVisit, total } from "../download.ts";
import { EXTRAS, STEPS } from "../steps.ts";
import { median, percentile, report, slowCpu } from "./measure.ts";

const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

test("download", async ({ app }) => {
  const kilobytes = async (link: string) => Math.round(total(await firstVisit(app, `${link}?lang=ja`)) / 1000);
  for (const [lesson, ids] of Object.entries(STEPS)) {
    const sizes: number[] = [];
    for (const step of [...ids, ...EXTRAS, "together"]) sizes.push(await kilobytes(`${lesson}/${step}`));
    report(`First visit to ${lesson}, KB gzipped`, `${sizes[0]} at the first step, and at most ${Math.max(...sizes)}`);
  }
  for (const page of ["", "teach", "class", "monty/predict", "monty/lab", "solve", "solve/chain"]) {
    const files = await firstVisit(app, `${page}?lang=ja`);
    report(`First visit to #/${page}`, `${Math.round(total(files) / 1000)} KB gzipped, in ${files.size} files`);
  }
});

test("throttle", async ({ page }) => {
  const loop = () =>
    page.evaluate(() => {
      const start = performance.now();
      for (let draw = 0; draw < 1e7; draw++) Math.random();
      return performance.now() - start;
    });
  const free = await median(9, loop);
  await slowCpu(page);
  const slowed = await median(9, loop);
  report("A plain loop, CPU 4× slower", `${(slowed / free).toFixed(1)}× slower (${Math.round(free)} ms unslowed)`);
});

test("cold start", async ({ browser }) => {
  const zipped = new Map<string, Buffer>();
  const server = createServer((request, response) => {
    const path = request.url === "/" ? "/index.html" : (request.url ?? "");
    if (!zipped.has(path)) zipped.set(path, gzipSync(readFileSync(join(DIST, path))));
    response.writeHead(200, { "content-encoding": "gzip", "content-type": TYPES[extname(path)] ?? "text/plain" });
    response.end(zipped.get(path));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  for (const link of ["monty/predict", "monty/lab", "ruin/lab"]) {
    let shift = 0;
    const ms = await median(5, async () => {
      const page = await browser.newPage();
      await slowCpu(page);
      const network = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
      await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", network);
      await page.addInitScript(() => {
        const marks = Object.assign(window, { shift: 0, usable: 0 });
        new PerformanceObserver((list) => {
          for (const entry of list.getEntries()) marks.shift += entry.toJSON().value;
        }).observe({ type: "layout-shift", buffered: true });
        new MutationObserver(() => {
          if (document.documentElement.dataset.app === "ready")
            requestAnimationFrame(() => setTimeout(() => Object.assign(marks, { usable: performance.now() })));
        }).observe(document, { subtree: true, attributeFilter: ["data-app"] });
      });
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#/${link}?lang=ja`);
      await page.waitForTimeout(3000);
      await page.waitForFunction(() => Reflect.get(window, "usable") > 0);
      const marks = await page.evaluate(() => ["usable", "shift"].map((name) => Number(Reflect.get(window, name))));
      shift = Math.max(shift, marks[1]);
      await page.close();
      return marks[0];
    });
    report(`Cold start to ${link}, CPU 4× slower, 10 Mbit/s`, `${Math.round(ms)} ms, layout shift ${shift.toFixed(3)}`);
  }
  server.close();
});

test("sliders", async ({ app, page }) => {
  await slowCpu(page);
  for (const link of [
    "monty/bias?view=chart",
    "dice/add-a-die",
    "yahtzee/lab?view=chart",
    "ruin/formula?view=p",
    "ruin/lab",
  ]) {
    await app.open(link);
    const times = await page
      .getByRole("slider")
      .last()
      .evaluate(async (slider: HTMLInputElement) => {
        const [times, usual] = [[] as number[], Number(slider.value)];
        for (let move = 0; move < 100; move++) {
          await new Promise((later) => setTimeout(later, 30));
          await new Promise(requestAnimationFrame);
          const start = performance.now();
          slider.value = String(Math.max(usual - 4, 0) + (move % 5));
          slider.dispatchEvent(new Event("input", { bubbles: true }));
          // The move is made as a frame begins, so the next task comes once that frame has been painted.
          await new Promise((painted) => setTimeout(painted));
          times.push(performance.now() - start);
        }
        return times;
      });
    report(
      `Slider to repaint at ${link}, CPU 4× slower`,
      `${percentile(times, 0.95).toFixed(0)} ms at the 95th percentile`,
    );
  }
});
