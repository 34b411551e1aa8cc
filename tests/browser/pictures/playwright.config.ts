import { defineConfig } from "@playwright/test";
import shared from "../playwright.config.ts";

export default defineConfig(shared, { testMatch: "*.take.ts", outputDir: "../test-results" });
