// The download, and a cold start.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { DIST, test } from "../app.ts";
import { firstVisit, gzippedSize, OTHER_PAGES, SOLVING_PAGES, total } from "../download.ts";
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
  for (const page of OTHER_PAGES) report(`First visit to #/${page}, KB gzipped`, `${await kilobytes(page)}`);
});

test("download in stages", async ({ browser, site }) => {
  for (const link of SOLVING_PAGES) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const marks = await timedVisit(page, `${site}#/${link}`);
    const files = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name, startTime }) => ({ name, startTime })),
    );
    const kilobytes = (until: number) => {
      const asked = new Set([site, ...files.filter((file) => file.startTime < until).map((file) => file.name)]);
      return Math.round([...asked].reduce((sum, address) => sum + gzippedSize(site, address), 0) / 1000);
    };
    const stages = Object.entries(marks.built).map(([stage, time]) => `${stage} ${kilobytes(time)}`);
    report(`First visit to #/${link}, KB gzipped`, stages.join(", "));
    await page.close();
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

/** What shows that a page has come so far. Only a page that solves a model reaches the last two. */
const STAGES = {
  readable: "h1:not(:empty)",
  usable: "[data-app=ready]",
  answer: ".solved [data-exact]",
  working: ".solved .staged",
};

interface Marks {
  /** By stage: when it was in the page, and when it had been painted. */
  built: Record<string, number>;
  painted: Record<string, number>;
  shift: number;
}

async function timedVisit(page: Page, address: string): Promise<Marks> {
  await page.addInitScript((stages) => {
    const marks: Marks = { built: {}, painted: {}, shift: 0 };
    Object.assign(window, { marks });
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) marks.shift += entry.toJSON().value;
    }).observe({ type: "layout-shift", buffered: true });
    new MutationObserver(() => {
      for (const [stage, selector] of Object.entries(stages)) {
        if (stage in marks.built || !document.querySelector(selector)) continue;
        marks.built[stage] = performance.now();
        requestAnimationFrame(() => setTimeout(() => Object.assign(marks.painted, { [stage]: performance.now() })));
      }
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-app", "data-exact"] });
  }, STAGES);
  await page.goto(address);
  // Asking the page anything would slow it.
  await page.waitForTimeout(address.includes("#/solve/") ? 5000 : 2500);
  await page.waitForFunction(() => Reflect.get(window, "marks").painted.usable);
  return page.evaluate(() => Reflect.get(window, "marks"));
}

async function coldStart(browser: Browser, address: string): Promise<Marks> {
  const page = await browser.newPage();
  await slowCpu(page);
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", NETWORK);
  const marks = await timedVisit(page, address);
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
  const links = ["monty/predict", "dice/predict", "monty/lab", "ruin/lab", "solve", "solve/bag", "solve/text"];
  for (const path of ["bare.html", ...links.map((link) => `#/${link}?lang=ja`)]) {
    const starts: Marks[] = [];
    for (let run = 0; run < 5; run++) starts.push(await coldStart(browser, site + path));
    const middle = (stage: string) => {
      const times = starts.map((start) => start.painted[stage] ?? Number.POSITIVE_INFINITY);
      return `${stage} at ${Math.round(percentile(times, 0.5))} ms`;
    };
    const shift = Math.max(...starts.map((start) => start.shift)).toFixed(3);
    const stages = Object.keys(starts[0].painted).map(middle).join(", ");
    report(`Cold start to ${path}, CPU 4× slower, 10 Mbit/s`, `${stages}, layout shift ${shift}`);
  }
  server.close();
});
