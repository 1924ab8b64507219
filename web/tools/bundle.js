// Joins the page, its worker, its style and the core into dist/rw.html. `web/build` runs it.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_BYTES = 2_000_000;
/** That package has no file for its licence. */
const BROTLI_NOTICE =
  "Copyright Devon Govett, under the MIT licence. Its decoder is copyright 2013 Google Inc., " +
  "under the Apache License 2.0: http://www.apache.org/licenses/LICENSE-2.0\n";
/** @type {Set<string>} */
const packages = new Set();

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 * @returns {string}
 */
function bundle(entry, define = {}) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    define,
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome116", "firefox124", "safari17.4"],
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const [folder] = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? [];
    if (folder) packages.add(folder);
  }
  return outputFiles[0].text;
}

const examples = readdirSync("../examples").filter((name) => name.endsWith(".rw"));
const texts = [["welcome.rw", "page"], ...examples.sort().map((name) => [name, "../examples"])].map(
  ([name, folder]) => [name, readFileSync(`${folder}/${name}`, "utf8")],
);
const script = bundle("page/main.ts", {
  WORKER_SOURCE: JSON.stringify(bundle("page/worker.ts")),
  EXAMPLES: JSON.stringify(Object.fromEntries(texts)),
});
// With gzip, which a browser can unpack by itself, the page would be past its limit.
const core = brotliCompressSync(readFileSync("dist/core/rw_bg.wasm")).toString("base64");
const digest = createHash("sha256").update(script).digest("base64");
// Only the page's own script may run, and nothing may reach the network.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${digest}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");
const licences = [...packages].sort().map((folder) => {
  const name = folder.replace("node_modules/", "");
  const path = `${folder}/LICENSE`;
  return `${name}\n\n${name === "brotli" ? BROTLI_NOTICE : readFileSync(path, "utf8")}`;
});
const icon =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'><rect width='16' height='16' " +
  "rx='4' fill='%232653d1'/><path d='M4 7h3m2 0h3' stroke='white' stroke-width='3'/></svg>";

const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>rw</title>
<link rel="icon" href="data:image/svg+xml,${icon}">
<style>${bundle("page/page.css")}</style>
<body>
<p id="loading">rw is starting. If this stays, this browser is too old or has JavaScript off.</p>
<script type="application/octet-stream" id="core">${core}</script>
<script>${script}</script>
<!-- The JavaScript in this page includes:

${licences.join("\n").replaceAll("--", "- -")}-->
`;
writeFileSync("dist/rw.html", page);
const size = Buffer.byteLength(page);
if (size > MOST_BYTES)
  throw new Error(`the page has ${size} bytes, over its limit of ${MOST_BYTES}`);

console.log(`web/dist/rw.html: ${size.toLocaleString("en")} bytes`);
