import { defineConfig } from "@playwright/test";
import shared from "../playwright.config.ts";

export default defineConfig(shared, {
  testMatch: "*.bench.ts",
  fullyParallel: false,
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 300_000 },
  reporter: "dot",
  outputDir: "../test-results",
});
