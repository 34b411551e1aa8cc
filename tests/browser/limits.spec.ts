// The limits of docs/links.md: a result at each edge, and just past it a message that states the limit.

import { expect, test } from "./app.ts";

/** A link with `_` for the number, the last number that works, and how the message writes the limit. */
const EDGES: [string, number, string][] = [
  ["monty/lab?doors=_", 1_000_000, "1,000,000"],
  ["dice/lab?a=_d2", 1000, "1,000"],
  ["dice/lab?a=500d2+_d3", 500, "1,000"],
  ["dice/lab?a=d_", 1000, "1,000"],
  ["dice/lab?a=20d1000+d_", 20, "20,000"],
  ["dice/lab?a=d{0,_}", 1e9, "1,000,000,000"],
  ["dice/lab?a=d6+_", 1e9, "1,000,000,000"],
  ["dice/lab?a=_d100kh3", 20, "20"],
  ["dice/lab?a=20d_kl3", 100, "100"],
  ["yahtzee/lab?dice=_", 12, "12"],
  ["yahtzee/lab?faces=_", 20, "20"],
  ["yahtzee/lab?rolls=_", 500, "500"],
  ["ruin/lab?p=1/2&goal=_", 100_000, "100,000"],
  ["ruin/lab?strategy=martingale&goal=_", 1000, "1,000"],
  ["ruin/lab?strategy=bold&goal=_", 100_000, "100,000"],
  ["ruin/lab?start=500000000&bet=100000000&goal=_", 1e9, "1,000,000,000"],
  ["ruin/lab?p=1e-_", 30, "30"],
];
const RESULTS: Record<string, string> = { monty: "switch", dice: "win", yahtzee: "success", ruin: "success" };

for (const [link, edge, limit] of EDGES) {
  test(`${link} works up to ${edge}`, async ({ app, page }) => {
    const result = app.value(RESULTS[link.split("/")[0]]);
    await app.open(link.replace("_", String(edge)));
    await expect(result.and(page.locator("[data-exact], [data-rounded]"))).toBeVisible({ timeout: 20_000 });
    await expect(page.getByRole("alert").filter({ hasText: /./ })).toHaveCount(0);
    await app.open(link.replace("_", String(edge + 1)));
    await expect(page.getByRole("alert").first()).toContainText(limit);
  });
}

test("a field takes 1,000 characters", async ({ app, page }) => {
  await app.open("ruin/lab?p=1/2");
  await app.field("Start").fill("50".padStart(1000, "0"));
  await app.expectValues({ success: "1/4" });
  await app.field("Start").fill("60".padStart(1001, "0"));
  await expect(page.getByRole("alert")).toContainText("longer than 1,000 characters");
  await app.expectValues({ success: "1/4" });
});
