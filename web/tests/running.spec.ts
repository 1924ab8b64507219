import { expect, MARKUP, picturesDuring, read, rw, scratch, test } from "./fixtures";

const STROLL =
  "arena 1 by 9\nrobot Z at 0 0\nlet n = 0\nrepeat 3 times\n  Z moves east 2\n  n = n + 1\nend";

test("a first visitor presses Run and sees a robot move", async ({ user }) => {
  await user.sees("Z is at row 0, column 0");
  await user.press("Run");
  await user.sees("Z is at row 0, column 3");
  await expect(user.status).toHaveText("Finished.");
  await expect(user.output).toContainText("Hello from Z!");
});

test("Step, Back and the slider move the line, the board and the variables", async ({ user }) => {
  const running = user.editor.locator("[aria-current]");
  await user.write(STROLL);
  await user.press("Step");
  await expect(running).toHaveText("arena 1 by 9");
  await user.slider.press("End");
  await expect(user.status).toHaveText("Finished.");
  await user.sees("column 6");
  await expect(user.variables.locator("dd")).toHaveText("3");

  await user.slider.fill("4");
  await expect(running).toHaveText("  Z moves east 2");
  await user.sees("Z is at row 0, column 0");
  await expect(user.output).not.toContainText("moves");
  await user.press("Step");
  await user.sees("column 2");
  await expect(user.variables.locator("dd")).toHaveText("0");
  await user.press("Back");
  await user.sees("Z is at row 0, column 0");
  await user.press("Go on");
  await user.sees("column 6");
});

test("a run that goes straight to its end leaves the editor where it was", async ({ user }) => {
  await user.write(`say "top"\n${"say 1\n".repeat(100)}`);
  await user.editor.press("ControlOrMeta+Home");
  await user.run();
  await expect(user.status).toHaveText("Finished.");
  await expect(user.editor.getByText('say "top"')).toBeInViewport();
});

test("a move glides, unless motion is reduced", async ({ user, page }) => {
  const move = () =>
    picturesDuring(user.board, async () => {
      await user.run(undefined, "Slow");
      await expect(user.status).toHaveText("Finished.");
    });
  await user.write("map\n  Z........\nend\nZ moves east 8");
  await user.sees("1 row and 9 columns");
  expect(await move()).toBeGreaterThan(6);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await move()).toBeLessThanOrEqual(4);
});

test("ask waits for an answer, which going back keeps", async ({ user, page }) => {
  await user.run('let a = ask("Name?")\nlet b = ask("Pet?")\nsay a + "&" + b');
  for (const [prompt, answer] of Object.entries({ "Name?": "Zoë", "Pet?": "cat" })) {
    await expect(page.getByLabel(prompt)).toBeFocused();
    await page.keyboard.type(`${answer}\n`);
  }
  await expect(user.output).toContainText("Zoë&cat");
  await user.slider.press("Home");
  await expect(user.output).toHaveText(/^(0 earlier lines not shown)?$/);
  await user.press("Go on");
  await expect(user.output).toContainText("Zoë&cat");
});

test("a seed gives the command's numbers, and saved output is the command's", async ({ user }) => {
  const script = "arena 2 by 9\nrobot Z at 0 0\nZ moves east random(1, 8)\nsay random(1, 1000000)";
  await user.write(script);
  await user.press("Help");
  await user.page.getByLabel("Seed").fill("18446744073709551615");
  await user.press("Set seed");
  await user.run();
  await expect(user.status).toHaveText("Finished.");
  await user.press("Save");
  const native = rw(["run", "--seed", "18446744073709551615", scratch("a.rw", script)]);
  expect(read(await user.download(/^Save the output/))).toBe(native.stdout);
});

for (const [kind, body] of [
  ["an endless script", "n = n + 1"],
  ["an endlessly printing script", 'n = n + 1\nsay "line", n'],
  ["an endless walk", "n = n + 1\nZ moves east 1\nZ moves west 1"],
]) {
  test(`${kind} leaves the page alive, and Stop stops it`, async ({ user }) => {
    // Stop can't come too late for a run that is slow to reach its limit of steps.
    const speed = kind.includes("printing") ? "Fast" : "Slow";
    const script = `map\nZ.\nend\nsay "first"\nlet n = 0\nrepeat while true\n${body}\nend`;
    await user.run(script, speed);
    await expect(user.output).toContainText(/first|line/);
    await user.press("Stop");
    await expect(user.status).toContainText("Stopped.");
    const place = await user.slider.inputValue();
    await user.press("Back");
    await expect(user.slider).toHaveValue(`${Number(place) - 1}`);
    await user.page.getByLabel("Speed").selectOption({ label: "Instant" });
    await user.press("Go on");
    await expect(user.mistakes).toContainText("10,000,000 steps", { timeout: 80_000 });
    expect(await user.output.locator(".line").count()).toBeLessThanOrEqual(1000);
  });
}

test("the step limit can be changed where the error says", async ({ user }) => {
  await user.press("Help");
  await user.page.getByLabel("Step limit").fill("50");
  await user.press("Set step limit");
  await user.run("let n = 0\nrepeat 100 times\n  n = n + 1\nend");
  await expect(user.mistakes).toContainText(/50 steps.*raise the limit under Help/);
});

test("a memory hog and a bottomless recursion get rw's own errors", async ({ user }) => {
  await user.run('let all = []\nlet t = "x"\nrepeat while true\n  t = t + t\n  add t to all\nend');
  await expect(user.mistakes).toContainText("64 MiB");
  await user.run("to down(n)\n  return down(n + 1) + 1\nend\nsay down(0)");
  await expect(user.mistakes).toContainText("10,000");
  await user.run(`say ${"(".repeat(5000)}1${")".repeat(5000)}`);
  await expect(user.mistakes).toContainText("deep");
  await expect(user.notices).toHaveText("");
});

test("a huge board follows its robot, zooms, and is read with the keys", async ({ user, page }) => {
  await user.run("arena 1000 by 1000\nrobot Z at 0 0\nZ moves south 900\nZ moves east 700");
  await user.sees("Z is at row 900, column 700");
  await user.board.hover();
  await expect(page.locator(".caption:visible")).toHaveText(/^Row (8|9)\d\d, column (6|7)\d\d/);
  await user.press("All of the board");
  await user.board.hover();
  await expect(page.locator(".caption:visible")).toHaveText(/^Row (4|5)\d\d, column (4|5)\d\d/);
  await page.mouse.move(0, 0);
  await user.board.press("ArrowUp");
  await expect(page.locator(".caption:visible")).toContainText("Row 900, column 700: robot Z");
});

test("a script's text stays text", async ({ user, page }) => {
  await user.run(`let t = "${MARKUP}"\nsay t\nlet a = ask(t)\nsay t - 1`);
  await page.getByLabel(MARKUP).press("Enter");
  await expect(user.output).toContainText(MARKUP);
  await expect(user.variables).toContainText("</script>");
  await expect(user.mistakes).toContainText("error");
  await expect(page.locator("main img[src], .output b, .card b")).toHaveCount(0);
});

test("every example runs", async ({ user, page }) => {
  await user.press("Examples");
  const names = await page.locator("dialog .choice b").allTextContents();
  await user.press("Close");
  expect(names.length).toBeGreaterThan(9);
  for (const name of names) {
    await user.press("Examples", new RegExp(`^${name}`));
    await user.run();
    await expect(user.status, name).toHaveText(name === "surgery.rw" ? /waiting/ : "Finished.");
  }
  expect(await user.kept()).toEqual([]);
});
