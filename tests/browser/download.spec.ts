// The download budgets of docs/performance.md. A lesson's later steps all need the same files.

import { expect, test } from "./app.ts";
import { firstVisit, total } from "./download.ts";
import { STEPS } from "./steps.ts";

for (const lesson of Object.keys(STEPS)) {
  for (const [step, budget] of Object.entries({ predict: 300_000, lab: 450_000 })) {
    test(`a first visit to ${lesson}/${step} is within its budget`, async ({ app }) => {
      const files = await firstVisit(app, `${lesson}/${step}?lang=ja`);
      expect(total(files), JSON.stringify([...files])).toBeLessThanOrEqual(budget);
    });
  }
}
