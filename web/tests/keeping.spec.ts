import { gzipSync } from "node:zlib";
import { expect, MARKUP, PAGE, read, scratch, test, User } from "./fixtures";

const linkTo = (json: string) => `${PAGE}#rw1=${gzipSync(json).toString("base64url")}`;

test("work survives a reload, and is saved and opened as a file", async ({ user }) => {
  await user.write('say "mine 😀"');
  await user.reload();
  expect(await user.text()).toBe('say "mine 😀"');
  await user.press("Save");
  const saved = await user.download("Save file");
  expect(read(saved)).toBe('say "mine 😀"');
  await user.write("say 2");
  await user.open(saved);
  await expect(user.editor).toHaveText('say "mine 😀"');
  expect(await user.kept()).toEqual(["welcome-2.rw", "welcome.rw"]);
});

test("files open as people save them, and one that is no script says why", async ({ user }) => {
  const text = 'say "é"\r\nsay 2\r\n';
  for (const encoding of ["utf8", "utf16le"] as const) {
    await user.open(scratch(`${encoding}.rw.txt`, Buffer.from(`\ufeff${text}`, encoding)));
    await expect(user.page.getByRole("heading", { name: `${encoding}.rw` })).toBeVisible();
    expect(await user.text()).toBe('say "é"\nsay 2\n');
  }
  for (const [name, content, reason] of [
    ["picture.rw", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "latin1"), "picture.rw"],
    ["broken.zip", "PK\x03\x04 and no more", "damaged"],
    ["huge.rw", "#".repeat(5 << 20), "limit of 4 MiB"],
  ] as const) {
    await user.open(scratch(name, content));
    await expect(user.notices).toContainText(reason);
  }
  expect(await user.kept()).toEqual(["utf16le.rw", "utf8.rw"]);
});

test("a link holds the script and its library, and overwrites nothing", async ({
  user,
  browser,
}) => {
  await user.open(scratch("lib.rw", `to greeting()\n  return "${MARKUP}"\nend`));
  await user.press("Examples", /^welcome/);
  await user.write('use "lib.rw"\nsay greeting()');
  const link = await user.share();

  const friend = await new User(await browser.newPage()).visit();
  await friend.write("say 1 # my own");
  await friend.visit(link);
  await expect(friend.notices).toContainText("Your own welcome.rw is still under Open");
  await friend.run();
  await expect(friend.output).toContainText(MARKUP);
  await friend.write("say 2 # changed");
  await friend.reload();
  expect(await friend.text()).toBe("say 2 # changed");
  await friend.press("Open", /^welcome.rw/);
  expect(await friend.text()).toBe("say 1 # my own");
});

test("a link that mail has wrapped can be pasted", async ({ user }) => {
  const link = linkTo('{"name":"a.rw","text":"say 12345"}').replace(PAGE, "file:///E:/rw.html");
  await user.press("Open");
  await user.page.getByLabel("A link").fill(`<${link.slice(0, -9)} ${link.slice(-9)}>.`);
  await user.press("Open link");
  await expect(user.editor).toHaveText("say 12345");
});

test("a damaged link gets a message, and costs nothing", async ({ user }) => {
  await user.write("say 1 # my own");
  const link = await user.share();
  const swapped = link.slice(0, -20) + (link.at(-20) === "A" ? "B" : "A") + link.slice(-19);
  const bomb = linkTo(JSON.stringify({ name: "a", text: " ".repeat(20e6) }));
  const wrong = [link.slice(0, -7), swapped, `${PAGE}#rw1=%%%`, linkTo("null"), bomb];
  for (const address of [...wrong, linkTo('{"name":1,"text":[]}'), link.replace("#rw1", "#rw2")]) {
    await user.page.goto("about:blank");
    await user.visit(address);
    await expect(user.notices).toContainText(address.includes("#rw2") ? "newer rw" : "damaged");
    expect(await user.text()).toBe("say 1 # my own");
  }
});

test("a second tab follows the first, and each keeps its own script", async ({ user }) => {
  await user.write("say 1");
  const second = await user.inNewTab();
  await second.write("say 2");
  await expect(user.editor).toHaveText("say 2");
  await second.press("Open", "New script");
  await second.write("say 3");
  await user.reload();
  expect(await user.text()).toBe("say 2");
  expect(await user.kept()).toEqual(["script.rw", "welcome.rw"]);
});

test("a tab that has missed a change keeps both", async ({ user, page }) => {
  await user.write("say 1");
  // A tab hears nothing of its own writes, so this one is as if it were asleep.
  await page.evaluate(() => {
    localStorage.setItem("rw:1:work:welcome.rw", '{"name":"welcome.rw","text":"say 2"}');
  });
  await user.write("say 3");
  await expect(user.notices).toContainText("welcome-2.rw");
  await user.press("Open", /^welcome.rw/);
  expect(await user.text()).toBe("say 2");
});

test("full storage gets a message, and the work can still be saved", async ({ user, page }) => {
  await user.write("say 1");
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        continue;
      }
    }
  });
  await user.write("say 1 # and more than there is room for");
  await expect(user.notices).toContainText("can't keep your work");
  await user.press("Course", /^Lesson 1:/, "Open", /^welcome.rw/, "Save");
  expect(read(await user.download("Save file"))).toContain("and more");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await user.write("say 2");
  await expect(user.notices).toHaveText("");
});

test("blocked storage gets a message, and the page still works", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const user = await new User(page).visit();
  await user.run("say 6 * 7");
  await expect(user.output).toContainText("42");
  await expect(user.notices).toContainText("can't keep your work");
  const [warning] = await Promise.all([
    page.waitForEvent("dialog"),
    page.close({ runBeforeUnload: true }),
  ]);
  // Chromium can crash if a test ends while the warning waits for an answer.
  await warning.dismiss();
  expect(warning.type()).toBe("beforeunload");
  expect(await user.text()).toBe("say 6 * 7");
});

test("what is kept but damaged is never written over", async ({ user, page }) => {
  await page.evaluate(() => localStorage.setItem("rw:1:work:welcome.rw", '{"text":"say'));
  await user.reload();
  await user.write("say 1");
  expect(await user.kept()).toEqual(["welcome-2.rw"]);
  expect(await page.evaluate(() => localStorage.getItem("rw:1:work:welcome.rw"))).toContain("say");
});

// These two are fixed: every later page must open them.
test("storage of version 1 opens", async ({ user, page }) => {
  await page.evaluate(() => {
    const name = "02-round-the-corner.rw";
    localStorage.setItem(
      `rw:1:work:${name}`,
      `{"name":"${name}","text":"# v1","lesson":"${name}"}`,
    );
    localStorage.setItem("rw:1:solved:01-first-move.rw", "true");
    localStorage.setItem("rw:1:current", name);
  });
  const later = await user.inNewTab();
  await expect(later.editor).toHaveText("# v1");
  await later.press("Course", /^Lesson 1:.*Solved/);
});

test("a link of version 1 opens", async ({ user }) => {
  const packed =
    "H4sIAAAAAAAAA12OwYrCQBBEf6WpkwvZXMWBPfsROx7apGGG1Yl0dzAi-fdlEhX0WFD16t1R-CwION--U271" +
    "igYukyNgNKGIUz62eo2IxfhGKW--YkEDmUS7bIJwfxI-5s72RxF7FfF22SfWd2LHy0XKNRDpWMiG0-h5KDXL" +
    "dJHOyTj39EO_a_EQi5R-cTBndVEEYG7A7twl6avRelElhocykYqPWl53K2RuYFI32C5AuRgCdjvM_ypp_VwZ" +
    "AQAA";
  await user.visit(`${PAGE}#rw1=${packed}`);
  await expect(user.page.getByText("Greet.")).toBeVisible();
  await user.run();
  await expect(user.page.getByText("Solved!")).toBeVisible();
});
