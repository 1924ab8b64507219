// Where the page, the command and Chromium are, for the tests and the tools.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const PAGE = new URL("../dist/rw.html", import.meta.url).href;

/**
 * @param {string} path from the top of the repository
 * @returns {string}
 */
export function repo(path) {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** The system's Chromium or Chrome if it has one, and otherwise the one that Playwright installs. */
export const LAUNCH = {
  executablePath: ["chromium", "google-chrome"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((path) => join(path, name)))
    .find(existsSync),
};
