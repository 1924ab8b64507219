import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { expect, MARKUP, read, repo, rw, scratch, test, User, WALK } from "./fixtures";

async function watch(page: Page, words: string[], input = "") {
  const path = test.info().outputPath("replay.html");
  rw([...words, "--html", path], input);
  await page.goto(pathToFileURL(path).href);
  return { user: new User(page), path };
}

test("a short replay is small, and plays beside its source", async ({ page }) => {
  const { user, path } = await watch(page, ["run", repo("web/page/welcome.rw")]);
  expect(statSync(path).size).toBeLessThanOrEqual(100_000);
  await user.sees("Z is at row 0, column 0");
  await user.press("Step", "Step", "Step");
  await user.sees("Z is at row 0, column 3");
  await expect(page.locator("[aria-current]")).toContainText("Z takes");
  await user.press("Back");
  await user.sees("Z is at row 0, column 0");
  await user.press("Play");
  await expect(user.status).toHaveText("Finished.");
  await expect(user.output).toContainText("Hello from Z!");
});

test("a test's replay starts at the solution, and shows only its lines", async ({ page }) => {
  const files = [scratch("walk.rw", WALK), scratch("mine.rw", "let n = 1\nZ moves east n\n")];
  const { user, path } = await watch(page, ["test", ...files, "--case", "any width"]);
  await expect(page.locator("[aria-current]")).toContainText("let n = 1");
  await user.sees("Z is at row 0, column 0");
  await expect(page.getByRole("article")).toContainText("Z should reach the edge");
  await user.slider.press("End");
  await user.sees("Z is at row 0, column 1");
  expect(read(path)).not.toMatch(/hidden from the learner|run solution|secret/);
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 740 });
    await page.emulateMedia({ colorScheme: width > 360 ? "light" : "dark" });
    await user.isAccessible();
  }
});

test("a very long run keeps its start and end, and says so", async ({ page }) => {
  const script = scratch("long.rw", "for i from 1 to 50000\n  say i\nend\n");
  const { user } = await watch(page, ["run", script]);
  await expect(page.getByRole("banner")).toContainText("in the middle are left out");
  await user.press("Step", "Step");
  await expect(user.output.locator(".line")).toHaveText(["1"]);
  await user.slider.press("End");
  await expect(user.output.locator(".line").last()).toHaveText("50000");
});

test("a script's text stays text in a replay", async ({ page }) => {
  const script = scratch("<b>.rw", `say "${MARKUP}" # ${MARKUP}\nsay ask("?")\nsay "<i>" - 1`);
  const { user } = await watch(page, ["run", script], `${MARKUP}!\n`);
  await user.slider.press("End");
  await expect(user.output).toContainText(`${MARKUP}!`);
  await expect(page.getByRole("group", { name: "Source" })).toContainText(`# ${MARKUP}`);
  await expect(page.locator("img, b")).toHaveCount(0);
});

test("a script that can't run gets a page with its mistakes", async ({ page }) => {
  await watch(page, ["run", scratch("bad.rw", "sya 1\n")]);
  await expect(page.getByRole("article")).toContainText("say 1");
  await expect(page.locator("body")).not.toContainText("false");
});
