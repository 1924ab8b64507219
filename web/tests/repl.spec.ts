import { expect, test } from "./fixtures";

test.beforeEach(async ({ user }) => {
  await user.page.getByRole("tab", { name: "REPL" }).click();
  await user.sees("An arena");
});

test("entries run at once, and can be undone and recalled", async ({ user, page }) => {
  await user.enter("Z moves east 2");
  await user.sees("Z is at row 0, column 2");
  await user.enter(":undo");
  await user.sees("Z is at row 0, column 0");
  await page.keyboard.type("repeat 2 times\nsay 6 * 7\nend\n");
  await expect(user.replLog.getByText("42", { exact: true })).toHaveCount(2);
  await page.keyboard.press("ArrowUp");
  await expect(user.entry).toContainText("say 6 * 7");
});

test("a mistake gets its card, and the mended line is offered", async ({ user }) => {
  await user.enter("Z shots south");
  await expect(user.replLog.getByRole("article")).toContainText("not something a robot can do");
  await expect(user.entry).toHaveText("Z shoots south");
});

test("an entry can ask, and one that prints for ever can be stopped", async ({ user, page }) => {
  await user.enter('let n = ask("Who?")');
  await page.getByLabel("Who?").fill("me");
  await page.keyboard.press("Enter");
  await expect(user.variables).toContainText('"me"');
  await user.enter("for i from 1 to 100000000\nsay i\nend");
  await expect(user.replLog).toContainText(/\d{5}/);
  await user.press("Stop entry");
  await user.enter('say n + "!"');
  await expect(user.replLog).toContainText("me!");
  await expect(user.replLog).not.toContainText("limit");
});

test(":save keeps the entries as a script", async ({ user }) => {
  await user.enter("Z moves east 1");
  await user.enter(":save walk.rw");
  await expect(user.replLog).toContainText("under Open");
  await user.press("Open", /^walk.rw/);
  await user.run();
  await user.sees("Z is at row 0, column 1");
});

test("a click on a field cuts it, and so does Enter", async ({ user }) => {
  await user.press("New patient");
  await user.sees("A field");
  await user.board.click();
  await expect(user.replLog.locator(".entry").last()).toHaveText(/cut \d+ \d+$/);
  await user.page.mouse.move(0, 0);
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await user.board.press(key);
  await expect(user.replLog.locator(".entry").last()).toHaveText(/cut 0 1$/);
});

test("a click on the field that a script has made cuts it", async ({ user }) => {
  await user.run('field 3 by 3\nplayers "Ann", "Bo"\npart "rib" from 0 1 to 2 1');
  await expect(user.status).toHaveText("Finished.");
  await user.board.click();
  await expect(user.page.getByRole("list", { name: "Players" })).toContainText("Ann 3 points");
});
