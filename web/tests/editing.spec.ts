import { expect, test } from "./fixtures";

test("typing is coloured and indented", async ({ user, page }) => {
  await user.write("");
  await page.keyboard.press("Backspace");
  await page.keyboard.type('repeat 2 times\nif true\nsay "hi" # note\nelse\nsay 1\nend\nend\n');
  expect(await user.text()).toBe(
    'repeat 2 times\n  if true\n    say "hi" # note\n  else\n    say 1\n  end\nend\n',
  );
  await expect(user.editor.locator(".rw-keyword").first()).toHaveText("repeat");
  await expect(user.editor.locator(".rw-text")).toHaveText('"hi"');
  await expect(user.editor.locator(".rw-comment")).toHaveText("# note");
});

test("Tab completes a word, and otherwise leaves the editor", async ({ user, page }) => {
  await user.write("map\n  Z..\nend\n");
  await page.keyboard.type("Z sho");
  await expect(page.getByRole("option", { name: "shoots" })).toBeVisible();
  await page.keyboard.press("Tab");
  expect(await user.text()).toMatch(/\nZ shoots ?$/);
  await page.keyboard.type(" east");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(user.editor).not.toBeFocused();
});

test("pointing at a word, or F1, explains it", async ({ user, page }) => {
  await user.write("say random(1, 6)");
  await user.editor.getByText("random").hover();
  await expect(page.locator(".meaning")).toContainText("random(");
  await page.mouse.move(0, 0);
  await page.keyboard.press("Home");
  await page.keyboard.press("F1");
  await expect(page.locator(".meaning .usage")).toContainText("say");
});

test("F1 explains the cursor's word, even if the editor redraws meanwhile", async ({
  user,
  page,
}) => {
  await user.write("say random(1, 6)");
  await user.editor.getByText("random").hover();
  await expect(page.locator(".meaning")).toContainText("random(");
  await user.editor.evaluate((editor) => {
    for (const key of ["Home", "F1", "ArrowRight", "Home"]) {
      editor.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  });
  await expect(page.locator(".meaning .usage")).toContainText("say");
});

test("a mistake is marked as it is typed, and one click mends it", async ({ user, page }) => {
  await user.write('map\n  Z..\nend\nsay "😀é" + "x"\nif "😀" != "" and Z can mvoe east\nend');
  await expect(user.editor.locator(".cm-lintRange-error")).toHaveText("mvoe");
  await expect(user.mistakes).toContainText("Line 5");
  await user.press("Fix it");
  expect(await user.text()).toContain('"😀" != "" and Z can move east');
  await expect(user.mistakes).toBeHidden();
  await page.keyboard.press("ControlOrMeta+z");
  expect(await user.text()).toContain("mvoe");
});

test("a script with a mistake doesn't run, and its card follows the mending", async ({ user }) => {
  await user.run("say 1\nsay totl\nsay 2 +");
  await expect(user.status).toContainText("can't run");
  await expect(user.output).not.toContainText("1");
  await expect(user.mistakes.getByRole("article").first()).toContainText("Line");
  await user.write("say 1");
  await expect(user.mistakes).toBeHidden();
});

test("an error has its labels, help, board and lesson", async ({ user, page }) => {
  await user.run("map\n  Z . . # . B\nend\nrepeat until B is destroyed\n  Z shoots east\nend");
  const card = user.mistakes.getByRole("article");
  await expect(card).toContainText("this loop can never end");
  await expect(card.locator("mark")).toHaveText(["B is destroyed", "Z shoots east"]);
  await expect(card.locator(".help")).not.toBeEmpty();
  await expect(card.locator("canvas")).toHaveAccessibleName(/wall/);
  await card.getByText("Learn more").click();
  await expect(card.locator("details pre").first()).toBeVisible();
  await user.press("Line 5");
  expect(await page.evaluate(() => String(getSelection()))).toBe("Z shoots east");

  await page.keyboard.type("say 1");
  await expect(user.mistakes).toContainText("From the last run");
  await expect(user.button("Line 5")).toHaveCount(0);
});

test("Tidy formats the script, and Undo takes that back", async ({ user, page }) => {
  const untidy = 'IF 1<2\nsay  "🤖"#why\nend';
  await user.write(untidy);
  await user.press("Tidy");
  await expect.poll(() => user.text()).toBe('if 1 < 2\n  say "🤖"  #why\nend\n');
  await page.keyboard.press("Shift+Alt+KeyF");
  await expect(user.notices).toContainText("This is already tidy.");
  await page.keyboard.press("Control+z");
  expect(await user.text()).toBe(untidy);
});

test("Tidy leaves a script with wrong syntax alone, and says why", async ({ user }) => {
  await user.write("say  (1");
  await user.press("Tidy");
  await expect(user.notices).toContainText("it has a mistake that must be mended first");
  expect(await user.text()).toBe("say  (1");
});
