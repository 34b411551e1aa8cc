// What happens before the app runs: the first words, the early requests, and the pages that have addresses of their own.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { DIST, expect, test } from "./app.ts";
import { EXTRAS, LESSONS, PROJECT, STEPS } from "./steps.ts";

const ADDRESSED = [...LESSONS, "solve"];

/** Keeps the main module from arriving until the function that this returns is called. */
async function holdApp(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/main_bg.wasm", (route) => released.then(() => route.continue()), { times: 1 });
  return release;
}

for (const [width, height, language] of [
  [1366, 768, "en"],
  [820, 1180, "ja"],
  [360, 740, "ja"],
  [360, 740, "en"],
] as const) {
  test(`a first step's words need no app, and stay put when it comes: ${width} px, ${language}`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height });
    const words = () =>
      page.locator("h1, .prose p:visible").evaluateAll((all) =>
        all.map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return [element.textContent, ...[x, y, width, height].map(Math.round)];
        }),
      );
    for (const lesson of LESSONS) {
      await page.goto("about:blank");
      const release = await holdApp(page);
      await page.goto(`${site}#/${lesson}?lang=${language}`, { waitUntil: "commit" });
      await expect(page.locator("h1")).toBeVisible();
      const early = await words();
      const figure = await page.locator(".figure").boundingBox();
      expect(early.length).toBeGreaterThan(1);
      release();
      await expect(page.locator("main h1")).toBeVisible();
      expect(await words(), lesson).toEqual(early);
      expect((await page.locator(".figure").boundingBox())?.y, lesson).toBeCloseTo(Number(figure?.y), 0);
    }
  });
}

const OUTSIDE_LESSONS = ["", "teach", "class", "solve", "solve/bag", "solve/chain", "solve?model=P(d6%3D1)", "assign"];
const EARLY_LINKS: Record<string, string[]> = {
  "the other pages": [...OUTSIDE_LESSONS, "assign/results", "solve/together", "solve/class"],
};
for (const [lesson, steps] of Object.entries(STEPS)) {
  EARLY_LINKS[lesson] = [
    lesson,
    `class/${lesson}`,
    ...[...steps, ...EXTRAS, "together"].map((step) => `${lesson}/${step}`),
  ];
}

for (const [name, links] of Object.entries(EARLY_LINKS)) {
  test(`all that a page needs is asked for before the app runs: ${name}`, async ({ app, page, site }) => {
    test.slow();
    // A request that is made once the app has started never ends.
    await page.addInitScript(() => {
      const early = fetch;
      window.fetch = (address, options) => {
        const asked = [...document.querySelectorAll("link[rel=preload]")].map((link) => (link as HTMLLinkElement).href);
        const isLate = document.querySelector(".app") && !asked.includes(new URL(String(address), location.href).href);
        return isLate ? new Promise(() => {}) : early(address, options);
      };
    });
    for (const link of links) await test.step(link || site, () => app.begin(link));
  });
}

test("each address describes its page without running a script, and has a picture", async ({ page, site }) => {
  const titles = new Set<string>();
  for (const folder of ["", ...ADDRESSED.map((id) => `${id}/`)].flatMap((folder) => [folder, `ja/${folder}`])) {
    const html = await (await page.request.get(site + folder)).text();
    const content = (name: string) => new RegExp(`"${name}" content="([^"]+)"`).exec(html)?.[1] ?? "";
    titles.add(content("og:title"));
    expect(html).toContain(`<title>${content("og:title")} · Kakuritsu</title>`);
    expect(/[ぁ-ん]/.test(content("description")), folder).toBe(folder.startsWith("ja/"));
    const picture = readFileSync(join(DIST, content("og:image").replace(/.*(?=previews\/)/, "")));
    // A PNG's width and height follow its first sixteen bytes.
    const size = [picture.readUInt32BE(16), picture.readUInt32BE(20)].map(String);
    expect(size).toEqual([content("og:image:width"), content("og:image:height")]);
  }
  expect(titles.size).toBe(2 * (ADDRESSED.length + 1));
});

test("an address leads into the app, and Back leaves it", async ({ app, page, site }) => {
  for (const id of ADDRESSED) {
    await page.goto(`${site}ja/${id}/?from=chat`);
    await expect(page.locator("main h1")).toHaveText(/[ぁ-ん]/);
    await expect(page).toHaveURL(`${site}#/${id}?lang=ja`);
  }
  await page.goto("about:blank");
  await page.goto(`${site}dice/`);
  await app.button("Share").click();
  await expect(page.locator("dialog[open] .copyable").last()).toHaveText(`${site}dice/`);
  await page.keyboard.press("Escape");
  await page.evaluate(() => location.assign("#/dice/lab?trials=100&seed=1"));
  await app.expectValues({ "sim-trials": "100" });
  expect(await page.locator("link[rel=manifest]").evaluate((link: HTMLLinkElement) => link.href)).toBe(
    `${site}install/manifest.webmanifest`,
  );
  await page.goBack();
  await expect(page.locator("article")).toHaveAttribute("data-step", "predict");
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("a site that knows where it is gives whole addresses, and a sitemap", () => {
  const folder = mkdtempSync(join(tmpdir(), "kakuritsu-"));
  const site = "https://school.example/maths/";
  cpSync(join(DIST, "index.html"), join(folder, "index.html"));
  const env = { ...process.env, KAKURITSU_SITE: site.slice(0, -1) };
  execFileSync("cargo", ["run", "--quiet", "--package", "prose", PROJECT, folder], { cwd: PROJECT, env });
  const html = readFileSync(join(folder, "ja/ruin/index.html"), "utf8");
  expect(html).toContain(`"og:image" content="${site}previews/ruin.png"`);
  expect(html).toContain(`rel="canonical" href="${site}ja/ruin/"`);
  expect(html).toContain(`hreflang="en" href="${site}ruin/"`);
  expect(readFileSync(join(folder, "sitemap.txt"), "utf8").split("\n")).toContain(`${site}ja/ruin/`);
  rmSync(folder, { recursive: true });
});
