import { defineConfig } from "@playwright/test";
import shared from "../playwright.config.ts";

export default defineConfig(shared, {
  testMatch: "*.check.ts",
  workers: 1,
  timeout: 300_000,
  outputDir: "../test-results",
});
