// Takes the README's picture of the page.

import { chromium } from "@playwright/test";
import { LAUNCH, PAGE, repo } from "./browser.js";

const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage({
  viewport: { width: 1200, height: 660 },
  reducedMotion: "reduce",
});
await page.goto(PAGE);
const status = page.locator(".status");
// It steps until Z's first shot has landed.
while (!(await page.getByRole("log").innerText()).includes("shoots")) {
  await page.getByRole("button", { name: "Step" }).click();
  await status.getByText("is next").waitFor();
  await page.waitForTimeout(200);
}
await page.screenshot({ path: repo("docs/page.png") });
await browser.close();
