import { readdirSync, readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, read, repo, rw, scratch, test, User, WALK, WALKER } from "./fixtures";

test("a lesson has its task, hints and verdict, and progress is kept", async ({ user, page }) => {
  await user.press("Course", /^Lesson 1:/);
  await expect(page.getByRole("region", { name: "Task" })).toContainText("This is Z, your robot.");
  await user.sees("1 row and 5 columns");
  await user.press("Show a hint");
  await expect(page.getByText("Hint 1 of 3: Count the dots")).toBeVisible();
  await user.run();
  await expect(user.mistakes).toContainText("Z should end at the east edge");
  await user.sees("column 1");
  await user.run("Z moves east 4");
  await user.press("Next lesson");
  await expect(page.getByRole("heading", { name: /^Lesson 2/ })).toBeVisible();

  await user.reload();
  await user.press("Course");
  await expect(page.getByText(/^1 of \d+ solved/)).toBeVisible();
  await user.press(/^Lesson 1:.*Solved/, "Start again");
  expect(await user.text()).toContain("Z moves east 1");
  expect(await user.kept()).toContain("old-01-first-move.rw");
});

test("every starter fails, and every model solution passes", async ({ user, page }) => {
  test.slow();
  await user.press("Course", /^Lesson 1:/);
  for (const [index, lesson] of readdirSync(repo("examples/lessons")).sort().entries()) {
    if (index) await user.press("Next lesson");
    await user.run();
    await expect(page.getByText(/^Not yet|so it can't run yet/), lesson).toBeVisible();
    await expect(page.locator("main"), lesson).not.toContainText(/<lesson>|exercises\//);
    await user.run(read(repo(`examples/lessons/${lesson}/solution.rw`)));
    await expect(page.getByText("Solved!"), lesson).toBeVisible();
  }
  await expect(page.getByText("You have finished the course.")).toBeVisible();
});

test("a failed lesson shows what it printed and was told, and none of its checks", async ({
  user,
  page,
}) => {
  await user.press("Course");
  await expect(page.getByRole("heading", { name: "Variables" })).toBeVisible();
  await user.press(/^Lesson 11a:/);
  await user.run('say "here", ask_number("Temperature? ")');
  await expect(user.mistakes).toContainText("the script should say fever");
  await expect(user.mistakes.locator(".label")).toHaveCount(0);
  await expect(user.output).toContainText(/Temperature\? 40\s*here 40/);
});

test("the saved folder suits rw learn, and opens again elsewhere", async ({ user, browser }) => {
  await user.press("Course", /^Lesson 1:/);
  await user.write("Z moves east 4 # mine");
  await user.press("Save");
  const zip = await user.download(/^Save all/);
  for (const entry of Object.entries(unzipSync(readFileSync(zip)))) scratch(...entry);
  const folder = test.info().outputPath("rw-lessons");
  const saved = readdirSync(folder, { recursive: true });
  expect(rw(["learn", folder]).stdout).toContain("Lesson 2");
  expect(readdirSync(folder, { recursive: true })).toEqual(saved);

  for (const [path, picker] of [[zip], [folder, "A folder…"]]) {
    const other = await new User(await browser.newPage()).visit();
    await other.open(path, picker);
    await expect(other.editor).toHaveText("Z moves east 4 # mine");
    await expect(async () => {
      await other.page.keyboard.press("Escape");
      await other.press("Course");
      expect(await other.page.getByRole("dialog").innerText()).toMatch(/\b1 of \d+ solved/);
    }).toPass();
    await other.page.close();
  }
});

test("a teacher hands out an exercise, and grades what is handed in", async ({ user, browser }) => {
  const exercise = scratch("walk.rw", WALK);
  await user.open(exercise);
  await user.press("Hand it out");
  const link = await user.page.getByLabel("Link").inputValue();

  const learner = await new User(await browser.newPage()).visit(link);
  await expect(learner.page.getByText("Walk Z to the east edge.")).toBeVisible();
  await learner.run("Z moves east 1");
  await expect(learner.mistakes).toContainText("Z should reach the edge");
  await expect(learner.page.locator("main")).not.toContainText("hidden from the learner");
  await learner.write(WALKER);
  await learner.page.goto("about:blank");
  await learner.visit(link);
  await expect(learner.notices).toContainText("begun this exercise already");
  await learner.run();
  await learner.press("Save to hand in");
  await learner.page.getByLabel("File name").fill("walk-zoë");
  const handedIn = await learner.download("Save file");
  expect(handedIn).toMatch(/walk-zoë\.rw$/);
  expect(rw(["test", exercise, handedIn]).status).toBe(0);
});

test("a teacher can try an exercise that uses another file", async ({ user }) => {
  const exercise = `use "lib/width.rw"\n${WALK.replace("random(3, 9)", "width()")}`;
  await user.open([
    scratch("walk.rw", exercise),
    scratch("width.rw", "to width()\n return 7\nend"),
  ]);
  await user.press("Try it");
  await user.sees("1 row and 7 columns");
  await user.run(WALKER);
  await expect(user.page.getByText("Solved!")).toBeVisible();
});
