// Times the benchmark's programs in the page and natively, and Stop in the page.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { LAUNCH, PAGE, repo } from "./browser.js";

const ROUNDS = 9;
/** The limit is raised, not lifted, so that steps are still counted against it. */
const STEPS = "1000000000";
const MOST_RATIO = 1.5;
const MOST_STOP_MILLISECONDS = 200;

const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage();
await page.goto(PAGE);
await page.getByLabel("Speed").selectOption({ label: "Instant" });
await page.getByRole("button", { name: "Help" }).click();
await page.getByLabel("Step limit").fill(STEPS);
await page.keyboard.press("Enter");

/**
 * @param {string} script
 * @returns {Promise<void>}
 */
async function write(script) {
  await page.getByRole("textbox", { name: "Script" }).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(script);
  // The check of what was typed would share the cores with the run.
  await page.waitForTimeout(1000);
}

/**
 * Milliseconds from a press of Run to the run's end.
 * @returns {Promise<number>}
 */
function timeRun() {
  return page.evaluate(async () => {
    const status = /** @type {HTMLElement} */ (document.querySelector(".status"));
    const began = performance.now();
    /** @type {HTMLElement} */ (document.querySelector(".play")).click();
    await new Promise((resolve) =>
      new MutationObserver(resolve).observe(status, { childList: true }),
    );
    if (status.textContent !== "Finished.") throw new Error(status.textContent);
    return performance.now() - began;
  });
}

/**
 * @param {string} name
 * @param {number} figure
 * @param {number} target
 * @param {string} detail
 * @returns {void}
 */
function report(name, figure, target, detail = "") {
  const verdict = figure <= target ? "within" : "MISSES";
  console.log(
    `${name.padEnd(36)} ${figure.toFixed(2).padStart(7)}  ${verdict} ${target}  ${detail}`,
  );
  if (figure > target) process.exitCode = 1;
}

/** @type {number[]} */
const ratios = [];
for (const name of readdirSync(repo("benches/programs")).filter((name) => name.endsWith(".rw"))) {
  const path = repo(`benches/programs/${name}`);
  await write(readFileSync(path, "utf8"));
  let [there, native] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    there = Math.min(there, await timeRun());
    const began = performance.now();
    execFileSync(repo("target/release/rw"), ["run", "--max-steps", STEPS, path]);
    native = Math.min(native, performance.now() - began);
  }
  ratios.push(there / native);
  report(`${name} / native`, there / native, MOST_RATIO, `${there | 0} ms / ${native | 0} ms`);
}

const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
report("geometric mean", mean, MOST_RATIO);

for (const [name, body] of [
  ["a silent loop", "let t = sorted([n, 3, 2, 1])"],
  ["a printing loop", 'say "line", n'],
]) {
  await write(`let n = 0\nrepeat while true\nn = n + 1\n${body}\nend`);
  let worst = 0;
  for (let round = 0; round < ROUNDS; round++) {
    await page.locator(".play").click();
    await page.waitForTimeout(50);
    const began = performance.now();
    await page.evaluate(() => /** @type {HTMLElement} */ (document.querySelector(".stop")).click());
    await page.getByText(/^Stopped/).waitFor();
    worst = Math.max(worst, performance.now() - began);
    await write(`let n = ${round}\nrepeat while true\nn = n + 1\n${body}\nend`);
  }
  report(`Stop in ${name}, worst, in ms`, worst, MOST_STOP_MILLISECONDS);
}
await browser.close();
