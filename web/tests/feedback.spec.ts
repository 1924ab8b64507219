import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, MARKUP, read, rw, scratch, test, User, WALK, WALKER } from "./fixtures";

/** Grades `class/` against `homework/`, and gives the address of Ada's page. */
function feedback() {
  rw(["grade", "homework", "class", "--feedback", "back"]);
  return pathToFileURL(test.info().outputPath("back/Ada.html")).href;
}

function twoMistakes() {
  scratch("homework/walk.rw", WALK);
  scratch("homework/again.rw", WALK);
  scratch("class/Ada/walk.rw", `say "${MARKUP}"\nZ moves east 1\n`);
  scratch("class/Ada/again.rw", "Z moves east 1\nsay 1 / 0\n");
  return feedback();
}

test("each exercise's replay plays by itself, beside the marked code", async ({ page }) => {
  await page.goto(twoMistakes());
  const [again, walk] = await page.locator(".work").all();
  await expect(again.locator(".listing mark")).toHaveText("say 1 / 0");
  await expect(walk.locator(".cases")).toContainText("Z should reach the edge");
  await walk.getByRole("slider").press("End");
  await expect(walk.locator(".status")).toHaveText("The run ended in an error.");
  await expect(walk.getByRole("log")).toContainText(MARKUP);
  await expect(again.locator(".status")).toHaveText("Line 1 is next.");
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 740 });
    await page.emulateMedia({ colorScheme: width > 360 ? "light" : "dark" });
    await new User(page).isAccessible();
  }
});

test("a page reads without scripts", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(twoMistakes());
  await expect(page.locator(".listing mark")).toHaveText("say 1 / 0");
  await expect(page.locator(".listing").last()).toContainText(MARKUP);
  await page.close();
});

test("what a learner saves from a link is graded under its own name", async ({ user, page }) => {
  await user.open(scratch("homework/walk.rw", WALK));
  await user.press("Hand it out");
  const learner = await user.inNewTab(await page.getByLabel("Link").inputValue());
  await learner.run(WALKER);
  await learner.press("Save to hand in");
  const saved = await learner.download("Save file");
  scratch(`class/Ada/${basename(saved)}`, read(saved));
  await page.goto(feedback());
  await expect(page.locator(".total")).toHaveText("1 of 1 point");
});
