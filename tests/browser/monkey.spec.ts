// A seeded random walk through every page: typing a key at a time, clicks, double clicks, Back and Forward.
// After every move, the page must show what a second tab shows for the same link.
// MONKEY_MOVES and MONKEY_SEED make a longer walk.

import type { Page } from "@playwright/test";
import { App, expect, test } from "./app.ts";
import { STEPS } from "./steps.ts";

const MOVES = Number(process.env.MONKEY_MOVES ?? 6);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

/** What may be typed, and how a field that accepts it writes the same value. */
const TEXTS: Record<string, string[]> = {
  "": [],
  "0": [],
  "1": [],
  "2": [],
  "7": [],
  "25": [],
  "150": [],
  "500": [],
  "-3": [],
  "1/0": [],
  "1/3": [],
  "99%": ["99/100"],
  "0.4": ["2/5"],
  "1 000": ["1,000", "1000"],
  "4 5": [],
  "１２": ["12"],
  "2d6+": [],
  "3d8": [],
  "22356": ["22,356"],
  "<b>": [],
};
const KEYS = ["ArrowUp", "ArrowDown", "Home", "End", "Enter", "Escape"];
const FIELDS = "main :is(input[type=text], textarea):visible";
const CONTROLS = "main :is(.aside, .figure) :is(button, [type=range], select, summary, canvas):visible";

type Pick = <T>(options: T[]) => T;

function picker(seed: number): Pick {
  let state = seed;
  return (options) => {
    state = (state * 48271) % 2147483647;
    return options[state % options.length];
  };
}

/** The settings and the results on a page. A field whose text is marked as bad has no value. */
function snapshot(page: Page) {
  return page.evaluate(() => {
    // A form with an error keeps its last good answers, in grey. Those and the builder's menus are no part of the link.
    const all = <T extends HTMLElement>(selector: string) =>
      [...document.querySelectorAll<T>(selector)].filter((element) => !element.closest(".solved.stale, .set-controls"));
    const settings = all<HTMLInputElement>("main :is(.field:not(.unlabelled) [type=text], select:not(.new *))");
    return {
      link: location.hash,
      isBusy:
        all(".progress progress:not(.idle)").length > 0 ||
        (document.querySelector("main")?.textContent ?? "").includes("working…"),
      isBroken:
        document.documentElement.dataset.app !== "ready" ||
        /NaN|Infinity|[\ue000-\uf8ff]/.test(document.querySelector("main")?.textContent ?? ""),
      settings: settings.map((control) => (control.ariaInvalid ? null : control.value)),
      results: all("[data-q]").map(({ dataset }) => `${dataset.q} ${dataset.exact ?? dataset.rounded}`),
    };
  });
}

/** Opens `link` as a newcomer to the step would. */
async function show(reference: App, link: string, editedGame: string | undefined): Promise<void> {
  if (new URL(reference.page.url()).hash !== link) {
    await reference.go("nowhere");
    await reference.go(link.slice(2));
  }
  // Which game is being edited is no part of the link.
  if (editedGame) await reference.page.locator(".game-editor select").selectOption(editedGame);
}

async function expectAgreement(app: App, reference: App, moves: string[]): Promise<void> {
  await expect(async () => {
    const own = await snapshot(app.page);
    expect(own).toMatchObject({ isBusy: false, isBroken: false });
    const editedGame = await app.page.evaluate(
      () => document.querySelector<HTMLSelectElement>(".game-editor select")?.value,
    );
    await show(reference, own.link, editedGame);
    const fresh = await snapshot(reference.page);
    const isSame = (text: string | null, index: number) =>
      text === null || TEXTS[text]?.includes(fresh.settings[index] ?? "");
    const settings = own.settings.map((text, index) => (isSame(text, index) ? fresh.settings[index] : text));
    expect({ ...own, settings }, moves.join("\n")).toEqual(fresh);
  }).toPass({ intervals: [30, 100, 200], timeout: 40_000 });
}

/** Makes one move, and says what it was. */
async function move(app: App, pick: Pick, check: () => Promise<void>): Promise<string> {
  const { page } = app;
  const fields = await page.locator(FIELDS).all();
  if (fields.length > 0 && pick([true, false])) {
    const [field, text] = [pick(fields), pick(Object.keys(TEXTS))];
    // Entering the field ends any entry before it.
    await field.click();
    const stored = await app.stored();
    await app.type(field, text);
    // A set's draft and a student's answers are kept as they are typed.
    if (!page.url().includes("#/assign")) expect(await app.stored(), "typing stores nothing").toEqual(stored);
    // An unfinished entry in a stored form is rightly unknown to the other tab.
    const isStored = await field.evaluate((input) => input.closest(".guess, .saved") !== null);
    const ending = pick(["Enter", "Tab", "Back", isStored ? "Tab" : "nothing"]);
    if (ending === "Back") await backAndForward(page, check);
    else if (ending !== "nothing") await page.keyboard.press(ending);
    return `${field} "${text}", then ${ending}`;
  }
  const control = pick(await page.locator(CONTROLS).all());
  const action = control ? pick(["click", "click", "click", "double click", "double click", "key", "Back"]) : "Back";
  const options = action === "Back" ? [] : await control.locator("option").allInnerTexts();
  if (action === "Back") await backAndForward(page, check);
  else if (options.length > 0) await control.selectOption({ label: pick(options) });
  else if (action === "key") await control.press(pick(KEYS));
  else await control.click({ force: true, clickCount: action === "click" ? 1 : 2 });
  if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
  return `${control} ${action}`;
}

async function backAndForward(page: Page, check: () => Promise<void>): Promise<void> {
  await page.goBack();
  await check();
  await page.goForward();
}

/** Each link ends with `?` or `&`. */
async function walk(app: App, links: string[], prepare?: () => Promise<void>): Promise<void> {
  const { page } = app;
  test.setTimeout(60_000 + MOVES * 30_000);
  await page.addInitScript(() => {
    window.print = () => {};
  });
  const reference = new App(await page.context().newPage(), app.site);
  for (const tab of [reference, app]) await tab.open("");
  await prepare?.();
  for (const [index, link] of links.entries()) {
    const [pick, moves] = [picker(1 + SEED * 1000 + index), [link]];
    const check = () => expectAgreement(app, reference, moves);
    await app.go(`${link}seed=1&speed=fast`);
    // Most can go wrong where there is typing.
    const length = (await page.locator(FIELDS).count()) > 0 ? MOVES : MOVES / 3;
    for (let count = 0; count < length; count++) {
      moves.push(await move(app, pick, check));
      await check();
    }
  }
}

for (const [lesson, ids] of Object.entries(STEPS)) {
  test(`${lesson}: under random use, the fields, the link and the results agree`, async ({ app, page }) => {
    const steps = [...ids, "practice", "worksheet", "together"].map((step) => `${lesson}/${step}?`);
    await walk(app, [...steps, `class/${lesson}?view=table&`], async () => {
      await app.go(`class/${lesson}?view=sheet`);
      await page.locator("textarea").fill(lesson === "monty" ? "A,20,13,stay\nB,30,9,switch" : "A,20,13\nB,30,9");
      await app.button("Add rows").click();
    });
  });
}

test("so do those of the solver's forms", async ({ app }) => {
  await walk(
    app,
    ["bag", "dice", "trials", "causes", "row", "chain"].map((form) => `solve/${form}?`),
  );
});

test("so do those of the editor and the gallery", async ({ app }) => {
  await walk(app, ["solve?model=x%3Droll(d6%2Cd4)%0AP(sum(x)%3En)%0Atable(max(x))&", "solve/examples?"]);
});

test("so do those of a set, and of a class that plays a problem of one's own", async ({ app }) => {
  const ofSets = ["", "/do", "/print", "/results"].map((page) => `assign${page}?items=monty.doors.1.7,dice.total.1.3&`);
  await walk(app, [...ofSets, "solve/class?model=P(d6%3D1)&", "solve/together?model=P(d6%3D1)&"]);
});
