// Working offline, and going from one release to the next.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { App, DIST, expect, serve, test } from "./app.ts";
import { LESSONS } from "./steps.ts";

test.use({ serviceWorkers: "allow" });

const SOURCE = fileURLToPath(new URL("../..", import.meta.url));

const controlled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const release = (page: Page) => page.locator("meta[name=app]").getAttribute("data-wasm");

/** The site again with its code under new names, as a rebuild would leave it. */
function nextRelease(folder: string): string {
  cpSync(DIST, folder, { recursive: true });
  rmSync(join(folder, "service-worker.js"));
  for (const name of readdirSync(folder).filter((name) => /^(app|kakuritsu)-/.test(name)))
    renameSync(join(folder, name), join(folder, `next-${name}`));
  const page = join(folder, "index.html");
  const renamed = readFileSync(page, "utf8").replaceAll(/\/(app|kakuritsu)-/g, "/next-$1-");
  const unfinished = renamed
    .replace(/worker-\w+\.js/, "WORKER")
    .replace(/export-\w+\.js/, "EXPORT")
    .replace(/sha256-[^']+/, "sha256-PAGE_SCRIPT")
    .replace(/(page-script"?>).*(<\/script>)/s, "$1$2");
  writeFileSync(page, unfinished);
  execFileSync("bash", [join(SOURCE, "build/site.sh")], {
    env: { ...process.env, TRUNK_SOURCE_DIR: SOURCE, TRUNK_STAGING_DIR: folder },
  });
  return folder;
}

async function simulate(app: App, lesson: string): Promise<void> {
  await app.page.evaluate((link) => location.assign(link), `#/${lesson}/lab?seed=1&trials=500&lang=ja`);
  await expect(app.page.locator(".app")).toHaveAttribute("data-lesson", lesson);
  await app.expectValues({ "sim-trials": "500" });
}

test("after one visit the app installs, and all of it works with the server gone", async ({ page, context }) => {
  const { site, close } = await serve(() => DIST);
  const app = new App(page, site);
  await app.open("");
  await controlled(page);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  close();
  await context.setOffline(true);
  for (const link of ["teach/ruin", "class/yahtzee?lang=ja", "dice/practice", "monty/worksheet"]) await app.open(link);
  for (const link of ["solve", "solve/chain", "solve/examples", "assign", "assign/print?items=ruin.fair.1.1"])
    await app.open(link);
  for (const step of ["do", "results"]) await app.open(`assign/${step}?items=ruin.fair.1.1`);
  for (const step of ["class", "together"]) await app.open(`solve/${step}?model=P(d6%3D1)`);
  await page.goto(`${site}ja/dice/`);
  await expect(page).toHaveURL(`${site}#/dice?lang=ja`);
  await app.open("class/dice?view=sheet");
  await page.locator("textarea").fill("Group,Trials,Successes\nA,10,1");
  await app.button("Add rows").click();
  await page
    .getByRole("button", { name: /^Copy or save/ })
    .first()
    .click();
  await expect(app.button("Save SVG")).toBeEnabled();
  await app.open("solve?model=P(999d6>999d6)&trials=10");
  await expect(app.value("answer-1")).toHaveAttribute("data-exact");
  for (const lesson of LESSONS) await simulate(app, lesson);
  await expect(app.button("再読み込みして更新")).toBeHidden();
});

test("a new release waits to be asked for, and a tab left on the old one keeps working", async ({
  page,
  context,
}, info) => {
  let folder = DIST;
  const { site, close } = await serve(() => folder);
  const [app, left] = [new App(page, site), new App(await context.newPage(), site)];
  await app.open("");
  await controlled(page);
  await left.open("");
  const old = await release(page);

  folder = nextRelease(info.outputPath("next"));
  await app.open("monty/tree");
  await expect(app.button("Reload to update")).toBeVisible();
  expect(await release(page)).toBe(old);
  await Promise.all([page.waitForEvent("load"), app.button("Reload to update").click()]);
  await expect(page.locator("h1")).toHaveText("The same thing as a tree");
  expect(await release(page)).toContain("next-");

  close();
  await expect(left.button("Reload to update")).toBeVisible();
  for (const tab of [left, app]) await simulate(tab, "ruin");
  expect(await release(left.page)).toBe(old);
});

test("a half-finished deployment is not taken", async ({ page }, info) => {
  let folder = DIST;
  const { site, close } = await serve(() => folder);
  const app = new App(page, site);
  await app.open("");
  await controlled(page);
  const next = nextRelease(info.outputPath("next"));
  cpSync(join(DIST, "index.html"), join(next, "index.html"));
  folder = next;
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    return new Promise((resolve) => worker?.addEventListener("statechange", () => resolve(worker.state)));
  });
  expect(outcome).toBe("redundant");
  close();
  await app.open("");
  await simulate(app, "dice");
});

test("a cache that another app has emptied is filled again, and storage is asked to persist", async ({ page }) => {
  const { site, close } = await serve(() => DIST);
  const app = new App(page, site);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => document.documentElement.toggleAttribute("data-asked-to-persist", true);
  });
  await app.open("");
  await controlled(page);
  await expect(page.locator("html")).toHaveAttribute("data-asked-to-persist");
  const files = () =>
    page.evaluate(async () => {
      const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return lists.flat().length;
    });
  const all = await files();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  expect(await files()).toBe(0);
  await app.open("");
  await expect.poll(files).toBe(all);
  close();
  await app.open("");
  await simulate(app, "yahtzee");
});
