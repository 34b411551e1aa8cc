// What a first visit costs.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type App, DIST } from "./app.ts";

/** Those outside the lessons. */
export const OTHER_PAGES = [
  ...["", "teach", "class", "class/dice", "class/yahtzee", "class/ruin"],
  ...["solve", "solve/examples", "solve/together", "assign", "assign/results"],
];
/** These go on to fetch the solver. */
export const SOLVING_PAGES = ["solve/bag?lang=ja", "solve/text?lang=ja", "solve/class?lang=ja&model=P(d6%3D1)"];

/** Of the file at one of the site's addresses. */
export function gzippedSize(site: string, address: string): number {
  const path = address.slice(site.length).split("#")[0] || "index.html";
  return gzipSync(readFileSync(join(DIST, path)), { level: 9 }).length;
}

/** The gzipped bytes of each file that the page fetches before `link` is on show. */
export async function firstVisit(app: App, link: string): Promise<Map<string, number>> {
  const files = new Map<string, number>();
  const note = (request: { url(): string }) => {
    if (request.url().startsWith(app.site)) files.set(request.url(), gzippedSize(app.site, request.url()));
  };
  app.page.on("request", note);
  await app.open(link);
  app.page.off("request", note);
  return files;
}

export const total = (files: Map<string, number>): number => [...files.values()].reduce((sum, bytes) => sum + bytes);

/** Lets the page fetch `budget` bytes. The rest waits until the function that this returns is called. */
export async function ration(app: App, budget: number): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  let asked = 0;
  await app.page.route(`${app.site}**`, async (route) => {
    asked += gzippedSize(app.site, route.request().url());
    if (asked > budget) await released;
    await route.continue();
  });
  return release;
}
