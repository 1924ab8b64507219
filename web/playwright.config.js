import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./tools/browser.js";

export default defineConfig({
  testDir: "tests",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  use: { launchOptions: LAUNCH, viewport: { width: 1280, height: 800 } },
});
