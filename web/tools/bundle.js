// Joins the page, its worker, its style and the core into dist/rw.html. `web/build` runs it.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const CORE = "dist/core/rw_bg.wasm";
const MOST_BYTES = 2_000_000;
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
const loader = bundle("page/loader.ts");
/** @type {(content: string | Buffer) => string} */
const pack = (content) => gzipSync(content, { level: 9, memLevel: 9 }).toString("base64url");
/** @type {(source: string) => string} */
const permit = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
// Only the page's own script may run, and nothing may reach the network.
const policy = [
  "default-src 'none'",
  `script-src ${permit(loader)} ${permit(script)} 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");
const licences = [...packages].sort().map((folder) => {
  return `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/LICENSE`, "utf8")}`;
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
<script type="application/octet-stream" id="core">${pack(readFileSync(CORE))}</script>
<script type="application/octet-stream" id="main">${pack(script)}</script>
<script>${loader}</script>
<!-- The JavaScript in this page includes:

${licences.join("\n").replaceAll("--", "- -")}-->
`;
writeFileSync("dist/rw.html", page);
const size = Buffer.byteLength(page);
if (size > MOST_BYTES)
  throw new Error(`the page has ${size} bytes, over its limit of ${MOST_BYTES}`);

console.log(`web/dist/rw.html: ${size.toLocaleString("en")} bytes`);
