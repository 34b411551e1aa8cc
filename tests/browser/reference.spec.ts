// The cases that tests/reference.rs checks natively, as the page shows them.

import { readFileSync } from "node:fs";
import { expect, test } from "./app.ts";

type Case = { link: string; values: Record<string, string> };

for (const file of ["reference.json", "seeds.json"]) {
  const cases: Case[] = JSON.parse(readFileSync(new URL(`../${file}`, import.meta.url), "utf8"));
  for (const { link, values } of cases) {
    test(`${file}: ${link}`, async ({ app, page }) => {
      await app.open(link);
      await app.expectValues(values);
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }
}
