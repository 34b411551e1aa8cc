// What the tests of a class's results share.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import type { App } from "./app.ts";

export async function playGames(app: App, games: number): Promise<string> {
  const played = async () => (await app.page.locator(".tallies tbody").innerText()).match(/of \d+/g) ?? [];
  const count = async () => (await played()).reduce((sum, text) => sum + Number(text.slice(3)), 0);
  for (let press = 0; (await count()) < games; press++) {
    const buttons = app.page.locator(".together > :first-child .controls .button:not([aria-disabled])");
    await buttons.nth(Math.floor(press / 3) % (await buttons.count())).click();
  }
  return app.page.locator(".result-code code").innerText();
}

export const counts = (page: Page, scope: string): Promise<string[]> =>
  page.locator(`${scope} tbody tr td:nth-child(2)`).allInnerTexts();

export async function paste(app: App, text: string, button: string): Promise<void> {
  await app.page.locator(".collecting textarea").fill(text);
  await app.button(button).click();
}

export async function upload(page: Page, buffer: Buffer, name = "class.csv"): Promise<void> {
  await page.locator("[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer });
}

export async function download(app: App, button: string): Promise<Buffer> {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.button(button).click()]);
  return readFile(await file.path());
}

/** Successes and trials, for each arm. */
export function expectPooled(app: App, ...arms: [number, number][]): Promise<void> {
  const named = arms.flatMap(([successes, trials], arm) => [
    [`pooled-${arm + 1}`, String(successes)],
    [`pooled-trials-${arm + 1}`, String(trials)],
  ]);
  return app.expectValues(Object.fromEntries(named));
}
