// Practice, programs and the teacher's guide.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type App, expect, test } from "./app.ts";
import { LESSONS } from "./steps.ts";

function toNumber(exact: string): number {
  if (!exact.includes("/")) return Number(exact);
  const [over, under] = exact.split("/").map(BigInt);
  return Number((over * 10n ** 40n) / under) / 1e40;
}

test("an answer is marked in any form, and an unreadable one is not marked wrong", async ({ app, page }) => {
  await app.open("monty/practice?kind=doors&level=1&seed=1");
  const doors = Number(/has (\d+) doors/.exec(await page.locator(".problem").innerText())?.[1]);
  const answer = async (text: string) => {
    await app.field("Answer").fill(text);
    await app.field("Answer").press("Enter");
    return page.locator(".feedback");
  };
  await expect(await answer("abc")).toHaveText(/^That is not a probability.*not been marked\.$/);
  await expect(await answer("67")).toContainText("Did you mean 67%");
  await expect(await answer("５０％")).toContainText("Not quite. That treats the shut doors as equally likely");
  await app.button("Hint").click();
  await expect(page.locator(".note")).toContainText("first pick was a goat");
  await expect(await answer(`${((100 * (doors - 1)) / doors).toFixed(1)}%`)).toHaveText("Right.");
  await expect(await answer(`${2 * doors}分の${2 * doors - 2}`)).toHaveText("Right.");
  await expect(page.locator(".kinds .pip.on")).toHaveCount(1);
  await page.getByRole("link", { name: "Open it in the lab" }).click();
  await app.expectValues({ switch: `${doors - 1}/${doors}` });
});

test("a table is marked cell by cell, and the missed 5/216 is named", async ({ app, page }) => {
  for (let seed = 1; !(await page.getByText("with 6 faces").count()); seed++)
    await app.open(`yahtzee/practice?kind=row&level=3&seed=${seed}`);
  const cells = await page.locator(".blank input").all();
  for (const [index, ways] of [125, 75, 15, 1].entries()) await cells[index].fill(`${ways}/216`);
  await app.button("Check").click();
  await expect(page.locator(".blank .verdict")).toHaveText([/✕/, /✕/, /✓/, /✓/]);
  await expect(page.locator(".feedback")).toContainText("overlooks a chance of 5/216");
  await cells[0].fill("5/9");
  await cells[1].fill("0.370");
  await app.button("Check").click();
  await expect(page.locator(".feedback")).toHaveText("Right.");
});

test("a reload keeps the problem, and New problem changes it", async ({ app, page }) => {
  await app.open("ruin/practice?kind=chain");
  await expect(page).toHaveURL(/seed=/);
  const question = (await page.locator(".problem").textContent()) ?? "";
  await page.reload();
  await expect(page.locator(".problem")).toHaveText(question);
  await app.button("New problem").click();
  await expect(page.locator(".problem")).not.toHaveText(question);
});

test("New problem repeats none until the others have come up", async ({ app, page }) => {
  await app.open("monty/practice?kind=doors&level=1&seed=1");
  const seen: string[] = [];
  for (let press = 0; press < 16; press++) {
    seen.push((await page.locator(".problem").textContent()) ?? "");
    await app.button("New problem").click();
    await expect(page.locator(".problem")).not.toHaveText(seen[press]);
  }
  expect([new Set(seen.slice(0, 8)).size, new Set(seen.slice(8)).size]).toEqual([8, 8]);
});

for (const lesson of LESSONS) {
  for (const [lang, solution, check] of [
    ["en", "Solution", "Check"],
    ["ja", "解説", "答え合わせ"],
  ]) {
    test(`${lesson} in ${lang}: every kind and level accepts the solution that it shows`, async ({ app, page }) => {
      await page.setViewportSize({ width: 360, height: 740 });
      await app.open(`${lesson}/practice?seed=5&lang=${lang}`);
      for (const kind of await page.locator(".kinds > button").all()) {
        for (const level of await page.locator(".toolbar .segments > button").all()) {
          await kind.click();
          await level.click();
          await app.button(solution).click();
          for (const blank of await page.locator(".blank").all()) {
            const shown = (await blank.locator(".key").textContent()) ?? "";
            await blank.locator("input").fill(shown.split(/[=≈≒]/).at(-1) ?? "");
          }
          await app.button(check).click();
          await expect(page.locator(".feedback .verdict.right")).toBeVisible();
          expect(await page.locator("main").innerText()).not.toMatch(/NaN|[\ue000-\uf8ff]/);
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
        }
      }
    });
  }
}

const PROGRAMS = [
  "monty/code",
  "monty/code?host=ignorant&doors=6&opens=2",
  "monty/code?host=any-goat",
  "monty/code?host=custom&car=1/3&goat=3/4",
  "monty/code?host=swap",
  "dice/code",
  "dice/code?a=4d6kh3-1d4+2&b=2d{0,1,7}-3d4kl1+9",
  "yahtzee/code",
  "yahtzee/code?dice=7&faces=3&rolls=4",
  "ruin/code",
  "ruin/code?start=70&goal=200&bet=30&p=1/2",
  "ruin/code?start=900&goal=1000&p=18/38&strategy=bold",
  "ruin/code?start=25&goal=61&bet=2&strategy=martingale",
];

async function runProgram(app: App, link: string): Promise<string> {
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(link);
  await app.button("Copy").click();
  await expect(app.page.getByText("Copied.")).toBeVisible();
  const source = await app.page.evaluate(() => navigator.clipboard.readText());
  return (await promisify(execFile)("python3", ["-c", `import random; random.seed(1)\n${source}`])).stdout;
}

test("a program never prints a chance near 0 or 1 as exactly that", async ({ app }) => {
  // 1/(3^1000 + 1)
  expect(await runProgram(app, "ruin/code?start=1000&goal=2000&p=1/4")).toMatch(/exact 7\.5638913231041\d*e-478$/m);
  expect(await runProgram(app, "yahtzee/code?rolls=500")).toMatch(/exact 1-8\.422\d+e-40$/m);
});

for (const link of PROGRAMS) {
  test(`the program at ${link} agrees with the lab`, async ({ app, page }) => {
    const stdout = await runProgram(app, link);
    await page.getByRole("link", { name: "Change the settings in the lab" }).click();
    const lines = [...stdout.matchAll(/^(\w+): (\d+) of (\d+) exact (\S+)$/gm)];
    expect(lines.length).toBe(/^(monty|dice)/.test(link) ? 3 : 1);
    for (const [, name, count, games, exact] of lines) {
      const shown = (await app.value(name).getAttribute("data-exact")) ?? "";
      if (exact.includes(".")) expect(Number(exact)).toBeCloseTo(toNumber(shown), 12);
      else expect(exact).toBe(shown);
      const mean = Number(games) * toNumber(shown);
      expect(Math.abs(Number(count) - mean)).toBeLessThanOrEqual(4.5 * Math.sqrt(mean * (1 - toNumber(shown))));
    }
  });
}

for (const lang of ["en", "ja"]) {
  test(`every link in the ${lang} guide opens without a message`, async ({ app, page }) => {
    test.slow();
    const links = new Set<string>();
    for (const section of ["start", "homework", ...LESSONS, "recurrences", "glossary"]) {
      await app.open(`teach/${section}?lang=${lang}`);
      await app.expectAccessible();
      for (const link of await page.locator(".guide-text a").all()) links.add((await link.getAttribute("href")) ?? "");
    }
    expect(links.size).toBeGreaterThan(40);
    for (const link of links) {
      await app.open(link);
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(page.getByRole("alert"), link).toHaveCount(0);
      await expect(page.locator("h1"), link).not.toHaveText(/no page|見つかりません/);
    }
  });

  test(`every ${lang} term that a lesson links to is in the glossary`, async ({ app, page }) => {
    const prose: Promise<string>[] = [];
    page.on("response", (response) => response.url().includes("/prose/") && prose.push(response.text()));
    for (const lesson of LESSONS) {
      await app.open(`${lesson}?lang=${lang}`);
      await Promise.all(prose);
    }
    const terms = [...(await Promise.all(prose)).join().matchAll(/term=([a-z-]+)/g)].map((match) => match[1]);
    expect(terms.length).toBeGreaterThan(10);
    await app.open(`yahtzee/second-roll?show=all&lang=${lang}`);
    await page.locator(".term[href*=markov]").click();
    await expect(page.locator("#term-markov-chain")).toBeFocused();
    for (const term of terms) await expect(page.locator(`#term-${term}`)).toHaveCount(1);
  });
}
