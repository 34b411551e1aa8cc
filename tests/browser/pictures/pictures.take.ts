// The pictures that the project keeps, taken from the app itself.

import type { Page } from "@playwright/test";
import { test } from "../app.ts";
import { LESSONS, PROJECT } from "../steps.ts";

/** A preview has no words but the name, so one serves every language. */
const PREVIEW_STYLE = `
  body > :not(.poster) { display: none; }
  .poster { display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); width: 600px; height: 315px; zoom: 2; }
  .poster > .brand { justify-content: center; min-height: 56px; font-size: 1.6rem; }
  .pieces { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; grid-template-rows: repeat(var(--rows), minmax(0, 1fr)); padding: 14px 40px; background: var(--wash); }
  .pieces > * { height: auto; margin: 4px; padding: 0; border-radius: 0; }
  .pieces > :only-child { margin-inline: 70px; }
  .pieces > .form-picture { min-height: 0; zoom: 1.7; }`;

async function takePreview(page: Page, name: string, selector: string): Promise<void> {
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.addStyleTag({ content: PREVIEW_STYLE });
  await page.evaluate((selector) => {
    const poster = Object.assign(document.createElement("div"), { className: "poster" });
    const pieces = Object.assign(document.createElement("div"), { className: "pieces" });
    for (const piece of document.querySelectorAll<HTMLElement>(selector)) {
      piece.dataset.lesson = piece.closest<HTMLElement>("[data-lesson]")?.dataset.lesson;
      pieces.append(piece);
    }
    pieces.style.setProperty("--rows", pieces.children.length > 1 ? "2" : "1");
    // The art's shared definitions come too.
    poster.append(pieces, ...document.querySelectorAll(".app .brand, .page > [hidden]"));
    document.body.append(poster);
  }, selector);
  await page.screenshot({ path: `${PROJECT}web/previews/${name}.png` });
}

test("previews", async ({ app, page }) => {
  for (const lesson of LESSONS) {
    await app.open("");
    await takePreview(page, lesson, `[data-lesson=${lesson}] .card-art`);
  }
  await app.open("");
  await takePreview(page, "home", ".card-art");
  await app.open("solve");
  await takePreview(page, "solve", ".kind-card:is([href$=bag], [href$=dice]) .form-picture");
});

test("screenshot", async ({ app, page }) => {
  await app.open("monty/simulate?view=rates&seed=1&trials=1000");
  await app.expectValues({ "sim-trials": "1000" });
  await page.screenshot({ path: `${PROJECT}docs/screenshot.png` });
});
