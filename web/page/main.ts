// Starts the page.

import { decompress } from "brotli/decompress";
import { button, element } from "../viewer/dom.js";
import { Core } from "./core";
import { Desk } from "./desk";
import { Library } from "./library";
import { showContests, showCourse, showExamples, showHelp } from "./menus";
import { Notices } from "./notices";
import { Opener } from "./opening";
import { fromBase64 } from "./packing";
import { Store } from "./store";
import { Thread } from "./thread";
import type { Work } from "./work";
import { Workshop } from "./workshop";

function header(menus: Record<string, () => void>): HTMLElement {
  const buttons = Object.entries(menus).map(([name, show]) =>
    button(name, show, { "aria-haspopup": "dialog" }),
  );
  const nav = element("nav", { "aria-label": "Menus" }, ...buttons);
  return element("header", {}, element("h1", {}, "rw"), nav);
}

function acceptDrops(open: (files: File[]) => void): void {
  const take = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Otherwise the browser would leave the page, or the editor would paste the file in.
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") open([...event.dataTransfer.files]);
  };
  addEventListener("dragover", take, true);
  addEventListener("drop", take, true);
}

async function start(): Promise<void> {
  const packed = document.getElementById("core")?.textContent ?? "";
  const module = await WebAssembly.compile(new Uint8Array(decompress(fromBase64(packed))));
  const core = new Core(module);
  const { lessons, contests, mostBytes } = core.call("catalog", {});
  const [store, notices] = [new Store(), new Notices()];
  const desk = new Desk(store, new Library(lessons, contests), notices);
  const workshop = new Workshop(module, core, desk, notices);
  const opener = new Opener(desk, notices, core, new Thread(module), mostBytes);

  workshop.rivals.keep = (file): Promise<Work | undefined> => opener.keepFile(file);
  store.onRisk = (isAtRisk): void => notices.warnOfRisk(isAtRisk);
  addEventListener("beforeunload", (event) => store.isAtRisk && event.preventDefault());
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    workshop.save();
  });
  acceptDrops((files) => void opener.openFiles(files).catch(notices.report));
  // The script leaves the address, or a reload would open it again over the user's changes.
  const followLink = async (): Promise<void> => {
    const link = location.href;
    history.replaceState(desk.work.name, "", link.split("#")[0]);
    await opener.openLink(link);
  };
  addEventListener("hashchange", () => void followLink());

  const menus = header({
    Course: () => showCourse(desk),
    Contests: () => showContests(desk),
    Examples: () => showExamples(desk),
    Help: () => showHelp(desk, workshop.lastSeed),
    Open: () => opener.show(),
    Save: () => workshop.save(),
    Share: () => workshop.share(),
  });
  desk.open(desk.work);
  await followLink();
  document.getElementById("loading")?.replaceWith(menus, notices.root, workshop.root);
}

start().catch((error: unknown) => {
  const apology = `rw can't start in this browser, which may be too old. (${String(error)})`;
  document.getElementById("loading")?.replaceChildren(apology);
});
