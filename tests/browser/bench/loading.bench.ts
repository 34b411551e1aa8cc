// The download, and a cold start.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { DIST, test } from "../app.ts";
import { firstVisit, OTHER_PAGES, SOLVING_PAGES, total } from "../download.ts";
import { EXTRAS, STEPS } from "../steps.ts";
import { median, percentile, report, slowCpu } from "./measure.ts";

const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const NETWORK = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
/** The least that any page in Japanese must do. */
const BARE_PAGE = `<!doctype html><html lang="ja" data-app="loading"><meta charset="utf-8"><h1>確率</h1><p>ドアを変えるべき？</p>
  <script>document.documentElement.dataset.app = "ready"</script>`;

test("download", async ({ app }) => {
  const kilobytes = async (link: string) => Math.round(total(await firstVisit(app, `${link}?lang=ja`)) / 1000);
  for (const [lesson, ids] of Object.entries(STEPS)) {
    const sizes: number[] = [];
    for (const step of [...ids, ...EXTRAS, "together"]) sizes.push(await kilobytes(`${lesson}/${step}`));
    report(`First visit to ${lesson}, KB gzipped`, `${sizes[0]} at the first step, and at most ${Math.max(...sizes)}`);
  }
  for (const page of [...OTHER_PAGES, ...SOLVING_PAGES])
    report(`First visit to #/${page}, KB gzipped`, `${await kilobytes(page)}`);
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

interface Start {
  /** Until the frame that shows a heading, and until the one that shows the app. */
  readable: number;
  usable: number;
  shift: number;
}

async function coldStart(browser: Browser, address: string): Promise<Start> {
  const page = await browser.newPage();
  await slowCpu(page);
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(() => {
    const marks: Start = { readable: 0, usable: 0, shift: 0 };
    Object.assign(window, { marks });
    const markOncePainted = (name: "readable" | "usable") =>
      requestAnimationFrame(() =>
        setTimeout(() => {
          marks[name] ||= performance.now();
        }),
      );
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) marks.shift += entry.toJSON().value;
    }).observe({ type: "layout-shift", buffered: true });
    new MutationObserver((_, observer) => {
      if (document.querySelector("h1")?.textContent) markOncePainted("readable");
      if (document.documentElement.dataset.app !== "ready") return;
      markOncePainted("usable");
      observer.disconnect();
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-app"] });
  });
  await page.goto(address);
  // Asking the page anything would slow it.
  await page.waitForTimeout(2500);
  await page.waitForFunction(() => Reflect.get(window, "marks").usable > 0);
  const marks: Start = await page.evaluate(() => Reflect.get(window, "marks"));
  await page.close();
  return marks;
}

test("cold start", async ({ browser }) => {
  const zipped = new Map([["/bare.html", gzipSync(BARE_PAGE)]]);
  const server = createServer((request, response) => {
    const path = request.url === "/" ? "/index.html" : (request.url ?? "");
    if (!zipped.has(path)) zipped.set(path, gzipSync(readFileSync(join(DIST, path))));
    response.writeHead(200, { "content-encoding": "gzip", "content-type": TYPES[extname(path)] ?? "text/plain" });
    response.end(zipped.get(path));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const links = ["monty/predict", "dice/predict", "monty/lab", "ruin/lab", "solve", "solve/bag"];
  for (const path of ["bare.html", ...links.map((link) => `#/${link}?lang=ja`)]) {
    const starts: Start[] = [];
    for (let run = 0; run < 5; run++) starts.push(await coldStart(browser, site + path));
    const middle = (name: keyof Start) =>
      Math.round(
        percentile(
          starts.map((start) => start[name]),
          0.5,
        ),
      );
    const shift = Math.max(...starts.map((start) => start.shift)).toFixed(3);
    report(
      `Cold start to ${path}, CPU 4× slower, 10 Mbit/s`,
      `readable at ${middle("readable")} ms, usable at ${middle("usable")} ms, layout shift ${shift}`,
    );
  }
  server.close();
});
