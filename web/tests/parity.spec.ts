// The language's own scripts, in the page's worker and natively.

import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Arguments, Kind, Outcome, Reply } from "../page/protocol";
import type { Card } from "../viewer/types";
import { expect, read, repo, rw, test, User } from "./fixtures";

declare global {
  var pageWorker: { address: string | URL; module: unknown };
}

const ROOT = repo("tests/language/scripts");
const PATHS = readdirSync(ROOT, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".rw"))
  .map((path) => join(ROOT, path));

/** Runs in the page, on a worker like the page's own. */
async function runThere(job: Arguments<"start"> & { answers: string[] }) {
  const worker = new Worker(pageWorker.address);
  worker.postMessage(pageWorker.module);
  const call = <K extends Kind>(kind: K, request: Arguments<K>) =>
    new Promise<Reply<K>>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Outcome>) =>
        "reply" in data ? resolve(data.reply as Reply<K>) : reject(new Error(data.error));
      worker.postMessage({ kind, arguments: request });
    });
  try {
    const { runs, cards } = await call("start", job);
    if (!runs) return { stdout: "", error: cards[0].code };
    const end = { to: { seek: Number.MAX_SAFE_INTEGER } };
    let moment = await call("go", end);
    while (!moment?.ending && (!moment || job.answers.length)) {
      if (moment) await call("answer", { line: job.answers.shift() ?? "" });
      moment = await call("advance", {});
    }
    const error = moment.ending?.cards.find(({ severity }) => severity === "error")?.code;
    return { stdout: await call("transcript", job), error: moment.ending ? error : "asks" };
  } finally {
    worker.terminate();
  }
}

for (const group of readdirSync(ROOT)) {
  test(`the scripts of ${group} give native's output and errors`, async ({ page }) => {
    await page.addInitScript(() => {
      globalThis.Worker = class extends Worker {
        constructor(readonly address: string | URL) {
          super(address);
        }
        postMessage(message: unknown) {
          if (message instanceof WebAssembly.Module) {
            globalThis.pageWorker = { address: this.address, module: message };
          }
          super.postMessage(message);
        }
      };
    });
    await (await new User(page).visit()).sees("An arena");
    const own = PATHS.filter((path) => path.startsWith(join(ROOT, group, "/")));
    const files = Object.fromEntries(own.map((path) => [basename(path), read(path)]));
    const scripts = own.filter((path) => !dirname(path).includes("library"));
    expect(scripts).not.toEqual([]);
    for (const [index, path] of scripts.entries()) {
      const [text, seed] = [read(path), `${index * 7919}`];
      const answers = [...text.matchAll(/# input: ?(.*)/g)].map((match) => match[1]);
      const words = ["run", "--seed", seed, "--errors", "json", path];
      const native = rw(words, answers.map((answer) => `${answer}\n`).join(""));
      const reports = native.stderr.split("\n").filter(Boolean);
      const error = reports
        .map((line) => JSON.parse(line) as Card)
        .find(({ severity }) => severity === "error");
      const file = { name: basename(path), text };
      const there = await page.evaluate(runThere, { file, files, settings: { seed }, answers });
      // Where the input has ended, the page still waits for an answer.
      if (there.error === "asks") expect(error?.code, path).toMatch(/input/);
      expect.soft(there.stdout, path).toBe(native.stdout);
      if (there.error !== "asks") expect.soft(there.error, path).toBe(error?.code);
    }
  });
}
