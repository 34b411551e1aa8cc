// What every test shares: the built site under a sub-path, and a page that may not log errors or call out.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import jsQR from "jsqr";
import sirv from "sirv";

const SUB_PATH = "/some/school/kakuritsu/";
export const DIST = process.env.DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));

export class App {
  /** Errors logged so far. A test that expects some empties this. */
  errors: string[] = [];

  constructor(
    readonly page: Page,
    readonly site: string,
  ) {}

  /** Loads the app afresh at `link`, such as `monty/lab?doors=5`. */
  async open(link: string): Promise<void> {
    await this.begin(link);
    await this.solverHasCome();
  }

  /** The same, but only until there is a page. The solver may still be on its way. */
  async begin(link: string): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.site}#/${link.replace(/^#\//, "")}`);
    await expect(this.page.locator("main h1")).toBeVisible();
  }

  private solverHasCome(): Promise<void> {
    // The working's tabs come last, and a test that goes through a page's tabs would miss them.
    return expect(this.page.locator("[data-step=solve] .figure .download, .awaited")).toHaveCount(0);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name: string): Locator {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  /** Types over what a field holds, a key at a time, and leaves the cursor there. `afterKey` runs after each. */
  async type(field: Locator | string, text: string, afterKey?: () => Promise<void>): Promise<void> {
    const input = typeof field === "string" ? this.field(field) : field;
    await input.click();
    await input.press("ControlOrMeta+a");
    if (text === "") await this.page.keyboard.press("Backspace");
    for (const key of text) {
      await this.page.keyboard.type(key);
      await afterKey?.();
    }
  }

  /** Follows a link within the app, as a click would, and waits for its page. */
  async go(link: string): Promise<void> {
    const heading = await this.page.locator("main h1").elementHandle();
    await this.page.evaluate((link) => location.assign(link), `#/${link}`);
    await heading?.waitForElementState("hidden");
    await this.solverHasCome();
  }

  /** The button that walks through a step's beats. */
  get next(): Locator {
    return this.page.locator(".pager .primary");
  }

  /** Unfolds a simulation's seed and speed. */
  moreOptions(): Promise<void> {
    return this.page.locator(".more-options > summary").click();
  }

  /** All that the app has stored. */
  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  value(name: string): Locator {
    return this.page.locator(`[data-q="${name}"]`);
  }

  async expectValues(values: Record<string, string>): Promise<void> {
    for (const [name, exact] of Object.entries(values)) {
      await expect(this.value(name), name).toHaveAttribute("data-exact", exact);
    }
  }

  async count(name: string): Promise<number> {
    return Number(await this.value(name).getAttribute("data-exact"));
  }

  /** All the charts on the page, as images. */
  picture(): Promise<string> {
    return this.page
      .locator("canvas")
      .evaluateAll((all: HTMLCanvasElement[]) => all.map((one) => one.toDataURL()).join());
  }

  /** Pixels with a hue, which axes and gridlines do not have. */
  colouredPixels(): Promise<number> {
    return this.page
      .locator("canvas:visible")
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy?.drawImage(canvas, 0, 0);
        const data = copy?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
        let count = 0;
        for (let at = 0; at < data.length; at += 4)
          count += Number(
            Math.max(data[at], data[at + 1], data[at + 2]) - Math.min(data[at], data[at + 1], data[at + 2]) > 35,
          );
        return count;
      });
  }

  /** What a camera would read from the QR code that `selector` holds. */
  async scan(selector: string): Promise<string> {
    const picture = (await this.page.locator(`${selector} .qr`).screenshot()).toString("base64");
    const { pixels, width, height } = await this.page.evaluate(async (picture) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas?.drawImage(image, 0, 0);
      return {
        pixels: canvas?.getImageData(0, 0, image.width, image.height).data,
        width: image.width,
        height: image.height,
      };
    }, picture);
    return jsQR(pixels ?? new Uint8ClampedArray(), width, height)?.data ?? "";
  }

  async expectAccessible(): Promise<void> {
    const { violations } = await new AxeBuilder({ page: this.page })
      .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
      .setLegacyMode()
      .analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found, this.page.url()).toEqual([]);
  }
}

/** Serves whichever folder `folder` names at the time of each request. */
export async function serve(folder: () => string): Promise<{ site: string; close: () => void }> {
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    sirv(folder(), { dev: true })(request, response);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { site: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`, close };
}

export const test = base.extend<{ app: App }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { site, close } = await serve(() => DIST);
      await use(site);
      close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const app = new App(page, site);
    page.on("pageerror", (error) => app.errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") app.errors.push(message.text());
    });
    page.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(site)) app.errors.push(`request outside the site: ${url}`);
    });
    await use(app);
    expect(app.errors).toEqual([]);
  },
});

export { expect };
