// Sending work out: as files, and as links.

import { zipSync } from "fflate";
import { element, withCode } from "../viewer/dom.js";
import type { Desk } from "./desk";
import { choice, closeDialog, field, showDialog } from "./dialog";
import { EXERCISES } from "./library";
import { linkTo } from "./link";
import type { Notices } from "./notices";
import type { Run } from "./run";
import type { Thread } from "./thread";
import { scriptName, startOn, stemOf, type Work } from "./work";

const FOLDER = "rw-lessons";
/** Past this, some mail and chat programs cut a link. */
const LONG_LINK = 2000;

function download(name: string, content: BlobPart): void {
  // With a type of text, some browsers would add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** All of a learner's work, as a folder that `rw learn` accepts. */
function zipFolder(desk: Desk): Uint8Array<ArrayBuffer> {
  const { library, store } = desk;
  const texts = new Map<string, string>();
  const works = [...library.lessons.flatMap(({ name }) => desk.find(name) ?? []), ...store.all()];
  for (const { attached = {}, exercise } of works) {
    for (const [name, text] of Object.entries(attached)) {
      texts.set((exercise ? `${EXERCISES}/` : "") + scriptName(name), text);
    }
  }
  for (const work of works) {
    const exercise = library.exerciseOf(work);
    texts.set(work.name, work.text);
    if (exercise) texts.set(`${EXERCISES}/${work.name}`, exercise.text);
  }
  for (const { name, text } of store.damaged()) texts.set(`${scriptName(name)}.damaged`, text);
  const encoder = new TextEncoder();
  const entries = [...texts].map(([path, text]) => [`${FOLDER}/${path}`, encoder.encode(text)]);
  return zipSync(Object.fromEntries(entries) as Record<string, Uint8Array>);
}

export function showSave(desk: Desk, run: Run | null, notices: Notices): void {
  const { work } = desk;
  const name = element("input", { value: work.name, required: true });
  const saveOutput = (run: Run): void => {
    const save = (text: string): void => download(`${stemOf(work.name)}.txt`, text);
    run.transcript().then(save, notices.report);
  };
  showDialog(
    "Save",
    field("File name", name, "Save file", (wanted) => {
      closeDialog();
      desk.rename(wanted);
      download(scriptName(wanted), desk.work.text);
    }),
    !!work.exercise && element("p", {}, "To hand this in, send the file as your teacher asks."),
    choice(
      "Save all",
      "Every lesson and script, as a zip. Open reads it again, and so does rw learn once unzipped.",
      () => download(`${FOLDER}.zip`, zipFolder(desk)),
    ),
    !!run?.hasEnd &&
      !run.verdict &&
      choice("Save the output", "All that the last run printed, exactly as rw run does.", () =>
        saveOutput(run),
      ),
  );
  name.focus();
}

/** The open script with the files that it uses or, if it sets a challenge, a start on that. */
export async function parcel(desk: Desk, checker: Thread): Promise<Work> {
  const [{ work }, job] = [desk, desk.job()];
  const { uses, sets } = await checker.call("check", job);
  const others = uses.filter((name) => name !== work.name);
  const attached = Object.fromEntries(others.map((name) => [name, job.files[name]]));
  if (sets) return startOn(work, sets, attached);
  return { ...work, attached: others.length ? attached : undefined };
}

export async function showShare(desk: Desk, checker: Thread): Promise<void> {
  const work = await parcel(desk, checker);
  const link = linkTo(work);
  const box = element("input", { value: link, readonly: true });
  const status = element("p", { role: "status" });
  const copy = async (): Promise<void> => {
    box.select();
    await navigator.clipboard.writeText(link);
    status.textContent = "Copied.";
  };
  const isHandout = work.exercise && !desk.work.exercise;
  const remarks = [
    isHandout
      ? "Whoever opens this link gets the task, and a script of their own to start in. The link " +
        "holds this whole file, so a learner who digs can read its tests and its secrets."
      : "This link holds the script as it is now. Whoever opens it gets a copy of their own.",
    work.attached &&
      Object.keys(work.attached).length > 0 &&
      `It also holds \`${Object.keys(work.attached).join("`, `")}\`.`,
    location.protocol === "file:" &&
      "This page is a file on your computer. On another, open rw there, choose Open, and paste " +
        "the link.",
    link.length > LONG_LINK &&
      "The link is long, and some programs cut long links. A file is safer.",
  ];
  showDialog(
    "Share",
    field("Link", box, "Copy", () => {
      copy().catch(() => (status.textContent = "The link is selected: copy it with Ctrl+C."));
    }),
    status,
    ...remarks.map((remark) => !!remark && element("p", {}, ...withCode(remark))),
  );
  box.select();
}
