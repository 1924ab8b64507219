import { expect, scratch, test, WALK } from "./fixtures";

for (const [width, colorScheme] of [
  [1280, "light"],
  [1280, "dark"],
  [360, "light"],
  [360, "dark"],
] as const) {
  test.describe(`${width} pixels wide, ${colorScheme}`, () => {
    test.use({ viewport: { width, height: 740 }, colorScheme });

    test("every screen fits, and axe finds no serious fault", async ({ user, page }) => {
      await user.press("Step");
      await expect(user.status).toContainText("is next");
      await user.isAccessible();
      await user.run(
        'let n = ask("Who?")\nmap\nZ#B\nend\nrepeat until B is destroyed\nZ shoots east\nend',
      );
      await page.getByLabel("Who?").waitFor();
      await user.isAccessible();
      await page.keyboard.press("Enter");
      await page.getByText("Learn more").click();
      await user.isAccessible();
      await user.write("sya 1");
      await user.button("Explain").waitFor();
      await user.isAccessible();

      await page.getByRole("tab", { name: "REPL" }).click();
      await user.sees("An arena");
      await user.press("New patient");
      await user.enter("cutt 1 1");
      await user.replLog.getByRole("article").waitFor();
      await user.isAccessible();

      await user.press("Course", /^Lesson 1:/, "Show a hint");
      await user.run("Z moves east 4");
      await user.button("Next lesson").waitFor();
      await user.isAccessible();
      await user.open(scratch("walk.rw", WALK));
      await user.button("Try it").waitFor();
      await user.isAccessible();
      for (const menu of ["Course", "Examples", "Help", "Open", "Save", "Share"]) {
        await user.press(menu);
        await page.getByRole("dialog", { name: menu }).waitFor();
        await user.isAccessible();
        await page.keyboard.press("Escape");
      }
    });
  });
}

test("a lesson can be solved by keyboard alone", async ({ user, page }) => {
  const tabTo = async (target: typeof user.editor) => {
    await expect(async () => {
      await page.keyboard.press("Tab");
      await expect(target).toBeFocused({ timeout: 1 });
    }).toPass({ intervals: [0], timeout: 20_000 });
  };
  await tabTo(user.button("Course"));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await user.button("Show a hint").waitFor();
  await tabTo(user.editor);
  await page.keyboard.type("Z moves east 3");
  await page.keyboard.press("ControlOrMeta+Enter");
  await user.button("Next lesson").waitFor();
  await tabTo(user.button("Next lesson"));
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle(/^Lesson 2/);
});

test("a screen reader is told of the board, cell by cell", async ({ user, page }) => {
  await user.sees("An arena of 4 rows and 6 columns. B is at row 3, column 5. Z is at row 0");
  const caption = page.locator("[aria-live].caption:visible");
  for (const [key, words] of [
    ["ArrowUp", "Row 3, column 5: robot B"],
    ["ArrowLeft", "Row 3, column 4: a wall"],
    ["Shift+ArrowLeft", "Row 3, column 0: 1 gem"],
  ]) {
    await user.board.press(key);
    await expect(caption).toContainText(words);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("taps run a script and cut a field", async ({ user, page }) => {
    await user.button("Run").tap();
    await user.sees("Z is at row 0, column 3");
    await expect(user.board).toBeInViewport({ ratio: 1 });
    await page.getByRole("tab", { name: "REPL" }).tap();
    await expect(user.replLog).toContainText("press Enter");
    await user.sees("5 rows");
    await user.button("New patient").tap();
    await user.sees("A field");
    await user.board.tap();
    await expect(user.replLog.locator(".entry").last()).toHaveText(/cut \d+ \d+$/);
  });
});
