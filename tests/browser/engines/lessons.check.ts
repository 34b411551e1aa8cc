// Every step, the pinned seeds, typing, the solver, sets and the classroom's pages, in WebKit and Firefox. Screenshots go to test-results.

import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "../app.ts";
import { EXTRAS, STEPS } from "../steps.ts";
import { Driver, type Engine } from "./driver.ts";

const ENGINES: Record<string, () => Engine> = {
  WebKit: () => ({ driver: "WebKitWebDriver", capabilities: {} }),
  Firefox: () => ({
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { binary: execSync("command -v firefox-esr").toString().trim() } },
  }),
};

type Case = { link: string; values: Record<string, string> };
const SEEDS: Case[] = JSON.parse(readFileSync(new URL("../../seeds.json", import.meta.url), "utf8"));

const ENTER = "\uE007";
const BACKSPACE = "\uE003";
const ARROW_RIGHT = "\uE014";
const SET = "items=monty.doors.1.7,dice.total.1.3&lang=en";

type Show = (link: string, ready: string) => Promise<void>;

async function useSolver(browser: Driver, show: Show): Promise<void> {
  const answer = (exact: string) => browser.find(`[data-q=answer-1][data-exact="${exact}"]`);
  await show("solve?lang=ja", ".kind-cards");
  for (const form of ["dice", "trials", "causes", "row"]) {
    await show("solve/examples?lang=ja", ".home");
    await show(`solve/${form}?lang=ja&show=all`, "[data-q=answer-1][data-exact]");
  }
  await show("solve/chain?lang=ja&show=all", ".state-diagram");
  await browser.type(".n-and-limits [type=range]", ARROW_RIGHT);
  await answer("11/32");
  await show("solve/bag?lang=en", ".sack");
  await browser.type(".solve-form .slid [type=text]", `${BACKSPACE}4`);
  await answer("3/5");
  await show("solve/text?lang=en", "textarea");
  await browser.type("textarea", `${ENTER}P(d8 > 5)`);
  await browser.find('[data-exact="3/8"]');
  await browser.back();
  await answer("3/5");
}

async function setAndCollect(browser: Driver, show: Show): Promise<void> {
  await show(`assign?${SET}`, ".set-items");
  await show(`assign/print?${SET}`, ".paper");
  await show(`assign/do?${SET}`, ".figure [type=text]");
  await browser.type(".figure [type=text]", `12${ENTER}`);
  await browser.type(".practice [type=text]", `6/7${ENTER}`);
  await browser.find(".feedback .text:not(:empty)");
  await show(`assign/do?${SET}&problem=3`, ".hand-in-code code");
  const code = await browser.run(() => String(document.querySelector(".hand-in-code code")?.textContent));
  await show(`assign/results?${SET}`, "textarea");
  await browser.type("textarea", code + ENTER);
  await browser.find('[data-q=at-once-1][data-exact="1"]');

  await show("class/dice?view=sheet&lang=en", ".file");
  await browser.type("textarea", `Team,Won,Lost${ENTER}A,3,7`);
  await browser.click(".collecting .primary");
  await browser.click("dialog[open] .primary");
  await browser.find('[data-q=pooled-trials-1][data-exact="10"]');
  await browser.click(".chart .export-row button");
  await browser.find("dialog[open] .export img");
  await browser.back();
  await browser.find("[data-q=at-once-1]");
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(name, async ({ site }, info) => {
    const browser = await Driver.start(engine());
    const show = async (link: string, ready: string) => {
      await browser.go(`${site}#/${link}`);
      await browser.find(`[data-app=ready] ${ready}`);
      const spill = await browser.run(() => document.documentElement.scrollWidth - innerWidth);
      expect(spill, link).toBeLessThanOrEqual(0);
      writeFileSync(info.outputPath(`${link.split("?")[0].replace("/", "-")}.png`), await browser.screenshot());
    };
    try {
      for (const [lesson, ids] of Object.entries(STEPS)) {
        for (const step of [...ids, ...EXTRAS, "together"])
          await show(`${lesson}/${step}?lang=ja&show=all`, `[data-lesson=${lesson}] [data-step=${step}]`);
        await show(`${lesson}/simulate?lang=en&speed=fast`, "[data-step=simulate]");
        await browser.click(".runs .primary:last-child");
        await browser.find('[data-q=sim-trials][data-exact="1000"]');
      }
      for (const { link, values } of SEEDS) {
        await browser.go(site + link);
        for (const [name, exact] of Object.entries(values))
          await browser.find(`[data-q=${name}][data-exact="${exact}"]`);
      }
      await show("", ".cards");
      await show("ruin/lab?p=1/2&start=50&goal=80", "[data-step=lab]");
      await browser.type(".aside > * > * > :nth-child(2) [type=text]", "0");
      await browser.find(".aside [aria-invalid]");
      await browser.type(".aside > * > * > :nth-child(3) [type=text]", "0");
      await browser.find('[data-q=duration][data-exact="150000"]');
      await browser.back();
      await browser.find("[data-app=ready] .cards");

      await useSolver(browser, show);
      await setAndCollect(browser, show);
      await browser.go(`${site}ja/ruin/`);
      await browser.find("[lang=ja] [data-lesson=ruin] [data-step=predict]");

      await show("class/ruin?present=1", ".invitation .qr");
      await browser.click(".invitation button");
      await browser.find("dialog[open] .qr");
      await expect.poll(() => browser.run(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
    } finally {
      await browser.quit();
    }
  });
}
