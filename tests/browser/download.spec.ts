// The download budgets of docs/performance.md.

import { expect, test } from "./app.ts";
import { firstVisit, OTHER_PAGES, total } from "./download.ts";
import { EXTRAS, STEPS } from "./steps.ts";

for (const [lesson, ids] of Object.entries(STEPS)) {
  test(`a first visit to any step of ${lesson} is within its budget`, async ({ app }) => {
    test.slow();
    for (const step of [...ids, ...EXTRAS, "together"]) {
      const bytes = total(await firstVisit(app, `${lesson}/${step}?lang=ja`));
      expect.soft(bytes, step).toBeLessThanOrEqual(step === "predict" ? 240_000 : 400_000);
    }
  });
}

test("so is a first visit to any other page but those that hold the solver", async ({ app }) => {
  for (const link of OTHER_PAGES)
    expect.soft(total(await firstVisit(app, `${link}?lang=ja`)), link).toBeLessThanOrEqual(400_000);
});
