// A seeded random walk of clicks, keys and edits through every step. MONKEY_MOVES and MONKEY_SEED make a longer one.

import { type App, expect, test } from "./app.ts";
import { STEPS } from "./steps.ts";

const MOVES = Number(process.env.MONKEY_MOVES ?? 25);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

const TEXTS = [
  "",
  "0",
  "1",
  "2",
  "7",
  "-3",
  "1/0",
  "1/3",
  "99%",
  "1e-30",
  "1000",
  "１２",
  "2d6+",
  "3d8",
  "22356",
  "<b>",
];
const KEYS = ["ArrowUp", "ArrowDown", "Home", "End", "Enter", "Escape"];

/** Makes its moves inside the page, where they take a fraction of the time. */
function wander(app: App, seed: number): Promise<void> {
  return app.page.evaluate(
    async ({ seed, moves, texts, keys }) => {
      let state = seed;
      const pick = <T>(options: T[]): T => {
        state = (state * 48271) % 2147483647;
        return options[state % options.length];
      };
      window.print = () => {};
      for (let move = 0; move < moves; move++) {
        const controls = document.querySelectorAll<HTMLElement>(
          ":is(.aside, .figure) :is(button, input, select, textarea, summary, canvas)",
        );
        const control = pick([...controls].filter((each) => each.checkVisibility() && !each.matches("[type=file]")));
        if (control instanceof HTMLSelectElement) {
          control.value = pick([...control.options]).value;
          control.dispatchEvent(new Event("change", { bubbles: true }));
        } else if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) {
          const ends =
            control instanceof HTMLInputElement && control.type === "range" ? ["0", "1", "5", control.max] : texts;
          control.value = pick(ends);
          control.dispatchEvent(new Event("input", { bubbles: true }));
        } else {
          control?.click();
        }
        control?.dispatchEvent(new KeyboardEvent("keydown", { key: pick(keys), bubbles: true }));
        await new Promise((later) => setTimeout(later, pick([0, 0, 20])));
        if (/NaN|Infinity|[\ue000-\uf8ff]/.test(document.body.textContent ?? "")) throw new Error(location.hash);
      }
    },
    { seed, moves: MOVES, texts: TEXTS, keys: KEYS },
  );
}

async function values(app: App): Promise<string[]> {
  await expect(app.page.locator(".progress progress:not(.idle)")).toHaveCount(0, { timeout: 60_000 });
  await expect(app.page.getByText("working…")).toHaveCount(0);
  return app.page
    .locator("[data-q]")
    .evaluateAll((all: HTMLElement[]) => all.map(({ dataset }) => `${dataset.q} ${dataset.exact ?? dataset.rounded}`));
}

for (const [lesson, ids] of Object.entries(STEPS)) {
  test(`${lesson}: random use never breaks a step, and leaves what its link shows`, async ({ app, page }) => {
    test.setTimeout(MOVES * 8000);
    const pages = [...ids.split(/\s+/), "practice", "worksheet", "together"].map((step) => `${lesson}/${step}`);
    for (const [index, link] of [...pages, `class/${lesson}?view=table`].entries()) {
      await app.open(`${link}${link.includes("?") ? "&" : "?"}seed=1`);
      await wander(app, 1 + SEED * 1000 + index);
      await expect(page.locator("html"), link).toHaveAttribute("data-app", "ready");
      // A long run is stopped, and a burst of changes takes a moment to reach the address.
      await page
        .locator(".progress button:not([aria-disabled])", { hasText: "Stop" })
        .evaluateAll((all: HTMLElement[]) => all[0]?.click());
      await page.waitForTimeout(600);
      const shown = await values(app);
      await page.reload();
      await expect.poll(() => values(app), { message: page.url() }).toEqual(shown);
    }
  });
}
