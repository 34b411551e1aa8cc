// Copying and saving figures.

import { readFile } from "node:fs/promises";
import { type App, expect, test } from "./app.ts";
import { STEPS } from "./steps.ts";

async function openPanel(app: App, figure: string): Promise<void> {
  await app.page.locator(`${figure} .export-row > button`).first().click();
  await expect(app.page.locator(".export-preview img")).toBeVisible();
}

async function save(app: App, button: string): Promise<{ name: string; bytes: Buffer }> {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.button(button).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** The words of the picture on show, which must be well-formed SVG with no HTML in it. */
function pictureWords(app: App): Promise<string[]> {
  return app.page.locator(".export-preview img").evaluate((image: HTMLImageElement) => {
    const text = decodeURIComponent(image.src.slice(image.src.indexOf(",") + 1));
    const svg = new DOMParser().parseFromString(text, "image/svg+xml");
    if (svg.querySelector("parsererror, foreignObject") || /NaN|Infinity/.test(text)) throw new Error(text);
    if (svg.querySelectorAll("g > *").length < 3) throw new Error("the picture is empty");
    return [...svg.querySelectorAll("text")].map((words) => words.textContent ?? "");
  });
}

function clipboard(app: App, type: string): Promise<string> {
  return app.page.evaluate(async (type) => (await (await navigator.clipboard.read())[0].getType(type)).text(), type);
}

test.use({ colorScheme: "dark", permissions: ["clipboard-read", "clipboard-write"] });

test("a chart is saved on white, at print size, with its series named in full", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("dice/lab");
  await openPanel(app, ".chart");
  await app.expectAccessible();
  const words = await pictureWords(app);
  expect(words).toEqual(expect.arrayContaining(["5d6", "10d6"]));
  expect(words).not.toContain("A");
  const { name, bytes } = await save(app, "Save PNG");
  expect(name).toBe("kakuritsu-dice-lab-chance-total.png");
  expect(bytes.readUInt32BE(16)).toBeGreaterThan(2000);
  expect(Math.round(bytes.readUInt32BE(bytes.indexOf("pHYs") + 4) * 0.0254)).toBe(300);
  await app.button("Copy picture").click();
  await expect(page.locator(".export-outcome")).toContainText("Copied");
  const grounds = await page.evaluate(async () => {
    const image = await createImageBitmap(await (await navigator.clipboard.read())[0].getType("image/png"));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    return [5, image.width - 150].flatMap((x) => [...(context?.getImageData(x, 100, 1, 1).data ?? [])]);
  });
  expect(grounds).toEqual(Array(8).fill(255));
  expect((await save(app, "Save CSV")).bytes.toString()).toContain('"5d6","10d6"');
});

test("a chart's CSV has decimals, and a range's two ends in two columns", async ({ app }) => {
  await app.open("monty/bias?view=chart");
  await openPanel(app, ".chart");
  expect((await save(app, "Save CSV")).bytes.toString()).toContain(
    "\r\n0.25,0.8,0.5714285714285714,0.6666666666666666\r\n",
  );
  await app.open("monty/simulate?seed=1&trials=100");
  await app.expectValues({ "sim-trials": "100" });
  for (const figure of [".chart", ".scores"]) {
    await openPanel(app, figure);
    expect((await save(app, "Save CSV")).bytes.toString()).toMatch(/95% range \(from\)","[^"]*95% range \(to\)"/);
    await app.button("Close").click();
  }
});

test("a table is offered whole, and is copied as cells, as LaTeX and blank", async ({ app, page }) => {
  await app.open("yahtzee/matrix");
  await openPanel(app, ".table");
  await page.locator("dialog[open]").getByRole("button", { name: "Show all" }).click();
  await expect.poll(() => pictureWords(app)).toContain("80");
  await app.button("Copy table").click();
  await expect(page.locator(".export-outcome")).toContainText("Word");
  expect(await clipboard(app, "text/html")).toMatch(/mso-number-format[^>]*>80\/216</);
  expect(await clipboard(app, "text/plain")).toContain("\t5⁄6\t1⁄6\t");
  await app.button("Copy LaTeX").click();
  await expect(page.locator(".export-outcome")).toContainText("amsmath");
  expect(await clipboard(app, "text/plain")).toContain(String.raw`$\dfrac{80}{216}$`);

  await app.button("Answers blank").click();
  const { name, bytes } = await save(app, "Save .tex");
  expect(name).toMatch(/^kakuritsu-yahtzee-matrix-blank-/);
  expect(bytes.toString()).not.toContain("216");
  expect(await pictureWords(app)).not.toContain("216");
});

test("a blank tree keeps its names and loses its numbers and ticks", async ({ app }) => {
  await app.open("solve/bag?view=tree&show=all");
  await openPanel(app, ".model-tree");
  expect(await pictureWords(app)).toEqual(expect.arrayContaining(["red", "20", "✓"]));
  await app.button("Answers blank").click();
  await expect.poll(() => pictureWords(app)).not.toContain("20");
  expect(await pictureWords(app)).toContain("red");
  expect(await pictureWords(app)).not.toContain("✓");
});

test("a formula in the prose has the button too, and the focus comes back to it", async ({ app, page }) => {
  await app.open("monty/bayes?show=all");
  await openPanel(app, ".prose");
  expect((await save(app, "Save .tex")).bytes.toString()).toContain(String.raw`\[ P(X|Y)=\frac{P(X)\ P(Y|X)}{P(Y)} \]`);
  await page.keyboard.press("Escape");
  await expect(page.locator(".prose .export-row > button")).toBeFocused();
});

test("a script that fails to arrive can be asked for again, and a refused clipboard is explained", async ({
  app,
  page,
}) => {
  await app.open("monty/compare");
  await page.route("**/export-*.js*", (route) => route.abort(), { times: 1 });
  await app.button("Copy or save").click();
  await app.button("Try again").click();
  await page.evaluate(() => Reflect.deleteProperty(window, "ClipboardItem"));
  await app.button("Copy picture").click();
  await expect(page.locator(".export-outcome")).toContainText("Save it as a file instead");
  app.errors = [];
});

for (const [lesson, steps] of Object.entries(STEPS)) {
  test(`${lesson}: every figure has one button, which draws it`, async ({ app, page }) => {
    await app.open("");
    for (const step of steps) {
      await app.go(`${lesson}/${step}?show=all`);
      const figures = "main :is(table, canvas, .tree, .state-diagram, .prose math[display=block]):visible";
      const buttons = await page.locator(".export-row > button:visible").all();
      expect(buttons.length, step).toBeGreaterThanOrEqual(await page.locator(figures).count());
      for (const button of buttons) {
        await button.click();
        await pictureWords(app);
        await page.keyboard.press("Escape");
        await expect(page.locator(".export")).toHaveCount(0);
      }
    }
  });
}
