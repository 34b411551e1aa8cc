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
/** These hold the exact solver. */
export const SOLVING_PAGES = ["solve/bag", "solve/text", "solve/class"];

/** The gzipped bytes of each file that the page fetches before `link` is on show. */
export async function firstVisit(app: App, link: string): Promise<Map<string, number>> {
  const files = new Map<string, number>();
  const note = (request: { url(): string }) => {
    const path = request.url().slice(app.site.length).split("#")[0] || "index.html";
    if (request.url().startsWith(app.site))
      files.set(path, gzipSync(readFileSync(join(DIST, path)), { level: 9 }).length);
  };
  app.page.on("request", note);
  await app.open(link);
  app.page.off("request", note);
  return files;
}

export const total = (files: Map<string, number>): number => [...files.values()].reduce((sum, bytes) => sum + bytes);
