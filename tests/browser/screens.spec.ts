// Projectors and small phones.

import type { Page } from "@playwright/test";
import { expect, test } from "./app.ts";
import { STEPS } from "./steps.ts";

const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
/** Of the screen's area. */
const LEAST_FIGURE = 0.5;
/** Of the screen's height, for any text but an exponent or a subscript. */
const LEAST_TYPE = 1 / 64;

/** After two frames, in which fit.js sizes the type. */
function measure(page: Page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const figure = document.querySelector(".figure") as HTMLElement;
    const sizes = [...figure.querySelectorAll(":not(.unseen, .unseen *, .wheel *, :is(msub, msup, munder) *)")]
      .filter((element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .map((element) => {
        const scale = element instanceof SVGTextElement ? (element.getScreenCTM()?.a ?? 1) : 1;
        return Number.parseFloat(getComputedStyle(element).fontSize) * scale;
      });
    return {
      figure: (figure.offsetWidth * figure.offsetHeight) / (innerWidth * innerHeight),
      type: Math.min(...sizes) / innerHeight,
      spill: document.documentElement.scrollHeight - innerHeight,
    };
  });
}

for (const [lesson, ids] of Object.entries(STEPS)) {
  test(`${lesson}: presented, every view has most of the screen, in type that a room can read`, async ({
    app,
    page,
  }) => {
    test.slow();
    const faults: string[] = [];
    await app.open("");
    for (const step of ids) {
      await app.go(`${lesson}/${step}?present=1&show=all`);
      const tabs = await page.locator(".tabs > button").all();
      for (const [index, tab] of (tabs.length ? tabs : [undefined]).entries()) {
        await tab?.click();
        await expect(page.locator(".figure .download")).toHaveCount(0);
        for (const screen of PROJECTORS) {
          await page.setViewportSize(screen);
          const { figure, type, spill } = await measure(page);
          if (figure < LEAST_FIGURE || type < LEAST_TYPE || spill > 1)
            faults.push(
              `${step} ${index} at ${screen.width}: figure ${figure.toFixed(2)}, type 1/${Math.round(1 / type)}, spill ${spill}`,
            );
        }
      }
    }
    expect(faults).toEqual([]);
  });
}

for (const screen of PROJECTORS) {
  test(`a mistyped code shrinks neither the type nor the QR code at ${screen.width}`, async ({ app, page }) => {
    await page.setViewportSize(screen);
    await app.open("class?present=1");
    const sizes = async () => {
      await measure(page);
      return page.locator(".qr").evaluate((code) => [getComputedStyle(code).fontSize, code.clientHeight]);
    };
    const before = await sizes();
    expect(before[1]).toBeGreaterThan(screen.height / 2);
    await app.type(page.locator("textarea"), "K1-ABCD-EFGH-JKMN\n");
    await expect(page.locator(".report")).not.toBeEmpty();
    expect(await sizes()).toEqual(before);
  });
}

test("type that a message made smaller grows back when the message goes", async ({ app, page }) => {
  await app.open("monty/bias?present=1");
  const size = () => page.evaluate(() => Number.parseFloat(document.documentElement.style.fontSize));
  await measure(page);
  const before = await size();
  await page.evaluate((link) => location.replace(link), `#/monty/bias?present=1&r=${"long ".repeat(40)}&lang=x&hide=x`);
  await expect.poll(size).toBeLessThan(before / 1.15);
  await page.evaluate(() => location.replace("#/monty/bias?present=1"));
  await expect.poll(size).toBe(before);
});

test.describe("a small phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

  for (const lang of ["en", "ja"]) {
    test(`shows the whole tree in ${lang}`, async ({ app, page }) => {
      await app.open(`monty/tree?show=all&lang=${lang}`);
      expect(await page.locator(".figure").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    });
  }

  test("keeps the games in columns", async ({ app, page }) => {
    await app.open("ruin/games");
    const cells = await page.locator(".games tbody tr").first().locator("td").all();
    const boxes = await Promise.all(cells.map((cell) => cell.boundingBox()));
    expect(new Set(boxes.map((box) => Math.round((box?.y ?? 0) + (box?.height ?? 0) / 2))).size).toBe(1);
  });

  test("puts a read-out clear of the line that it reads", async ({ app, page }) => {
    await app.open("monty/bias?view=chart");
    await page.locator("canvas").tap();
    const [box, plot] = [await page.locator(".read-out").boundingBox(), await page.locator(".cursor").boundingBox()];
    expect(box?.height).toBeGreaterThan(20);
    expect((box?.y ?? 0) + (box?.height ?? 0)).toBeLessThanOrEqual(plot?.y ?? 0);
  });

  test("is shown the prediction before Next leaves it", async ({ app, page }) => {
    await app.open("monty/predict");
    while ((await app.next.getAttribute("rel")) !== "next") await app.next.tap();
    await expect(page.locator(".answers")).toBeInViewport({ ratio: 1 });
  });
});
