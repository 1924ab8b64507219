// The page as a user meets it. A test also fails on a network request or an uncaught error in its
// own context, which a page from `browser.newPage()` is not in.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";
import { PAGE, repo } from "../tools/browser.js";

export { expect, PAGE, repo };

export class User {
  readonly editor;
  readonly status;
  readonly output;
  readonly board;
  readonly variables;
  readonly mistakes;
  readonly notices;
  readonly slider;
  readonly entry;
  readonly replLog;

  constructor(readonly page: Page) {
    this.editor = page.getByRole("textbox", { name: "Script" });
    this.status = page.locator(".status");
    this.output = page.getByRole("log", { name: "Output" });
    this.board = page.locator(".stage canvas:visible");
    this.variables = page.getByRole("region", { name: "Variables" });
    this.mistakes = page.getByRole("region", { name: "Mistakes" });
    this.notices = page.getByRole("complementary", { name: "Notices" });
    this.slider = page.getByRole("slider");
    this.entry = page.getByRole("textbox", { name: "REPL entry" });
    this.replLog = page.getByRole("log", { name: "REPL" });
  }

  async visit(address = PAGE) {
    await this.page.goto(address);
    await this.editor.waitFor();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.editor.waitFor();
  }

  async inNewTab(address = PAGE) {
    return new User(await this.page.context().newPage()).visit(address);
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).click();
  }

  async write(script: string) {
    await this.editor.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(script);
  }

  async text() {
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  async run(script?: string, speed = "Instant") {
    if (script) await this.write(script);
    await this.page.getByLabel("Speed").selectOption({ label: speed });
    await this.press("Run");
  }

  async enter(entry: string) {
    await expect(this.button("Stop entry")).toBeDisabled();
    await this.entry.focus();
    await this.page.keyboard.insertText(entry);
    await this.page.keyboard.press("Enter");
  }

  async sees(words: string | RegExp) {
    const pattern = typeof words === "string" ? new RegExp(words) : words;
    await expect(this.board).toHaveAccessibleName(pattern);
  }

  async share() {
    await this.press("Share");
    const link = await this.page.getByLabel("Link").inputValue();
    await this.press("Close");
    return link;
  }

  /** Presses a button that saves, and gives the path of the file. */
  async download(name: string | RegExp) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    const path = test.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async open(paths: string | string[], picker = "Files or a zip…") {
    await this.press("Open");
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.press(picker),
    ]);
    await chooser.setFiles(paths);
  }

  /** The names under Open. */
  async kept() {
    await this.press("Open");
    const names = await this.page.locator("dialog .row b").allTextContents();
    await this.page.keyboard.press("Escape");
    return names;
  }

  async isAccessible() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>("axe.run()");
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    expect(serious.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    const overflow = () => document.documentElement.scrollWidth - innerWidth;
    expect(await this.page.evaluate(overflow)).toBeLessThanOrEqual(0);
  }
}

export const test = base.extend<{ user: User; watch: void }>({
  watch: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on("request", (request) => {
        if (!/^(file|blob|data):/.test(request.url())) faults.push(request.url());
      });
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      await use();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  user: async ({ page }, use) => use(await new User(page).visit()),
});

/** Runs the command that `cargo test` builds, in the test's own folder. */
export function rw(words: string[], input = "") {
  const cwd = dirname(scratch(".keep", ""));
  return spawnSync(repo("target/debug/rw"), words, { cwd, input, encoding: "utf8" });
}

export function scratch(name: string, content: string | Uint8Array) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export function read(path: string) {
  return readFileSync(path, "utf8");
}

/** How many different pictures a canvas shows while `act` takes its course. */
export async function picturesDuring(canvas: Locator, act: () => Promise<void>) {
  const seen = await canvas.evaluateHandle((canvas: HTMLCanvasElement) => {
    const seen = new Set<string>();
    const look = () => {
      seen.add(canvas.toDataURL());
      requestAnimationFrame(look);
    };
    look();
    return seen;
  });
  await act();
  return seen.evaluate((seen) => seen.size);
}

export const WALK = `task "Walk Z to the east edge."
hint "Ask whether Z can move."

case "any width" 5 times
  arena 1 by random(3, 9)
  robot Z at 0 0
  let secret = "hidden from the learner"
  run solution as Z
  expect not Z can move east, "Z should reach the edge"
end
`;
export const WALKER = "repeat while Z can move east\n  Z moves east 1\nend\n";
export const MARKUP = "</script><!--<img src=x onerror=alert(1)><b>&amp;";
