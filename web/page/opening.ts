// Bringing work in: from what is kept, from files, and from links.

import { button, counted, element } from "../viewer/dom.js";
import type { Core } from "./core";
import type { Desk } from "./desk";
import { choice, closeDialog, field, filePicker, showDialog } from "./dialog";
import { Intake, takeIn } from "./intake";
import { workIn } from "./link";
import type { Notices } from "./notices";
import type { Thread } from "./thread";
import type { Work } from "./work";

export class Opener {
  constructor(
    private readonly desk: Desk,
    private readonly notices: Notices,
    private readonly core: Core,
    /** For finding which of the lessons that come in are solved. */
    private readonly judge: Thread,
    private readonly mostBytes: number,
  ) {}

  show(): void {
    const { desk } = this;
    const kept = desk.store.all();
    const damaged = desk.store.damaged().length;
    const create = (): void => {
      closeDialog();
      desk.open(desk.keep({ name: "script.rw", text: "" }));
    };
    showDialog(
      "Open",
      element(
        "div",
        { class: "tools" },
        button("New script", create, { class: "primary" }),
        ...this.picker("Files or a zip…", { multiple: true }),
        ...this.picker("A folder…", { webkitdirectory: true }),
      ),
      field("A link that you were sent", element("input"), "Open link", (link) => {
        closeDialog();
        void this.openLink(link, "That is not a link that Share made.");
      }),
      element("h3", {}, "Your work in this browser"),
      !kept.length && element("p", { class: "remark" }, "Whatever you change will be listed here."),
      ...kept.map((work) => this.row(work)),
      damaged > 0 &&
        element("p", {}, `${counted(damaged, "script")} can't be read. Save all has what is left.`),
    );
  }

  /** Says `otherwise` if the address is not a link to a script. */
  async openLink(link: string, otherwise?: string): Promise<void> {
    try {
      const work = await workIn(link);
      if (work) this.desk.receive(work);
      else if (otherwise) this.notices.say(otherwise, "trouble");
    } catch (error) {
      this.notices.report(error);
    }
  }

  async openFiles(files: File[]): Promise<void> {
    const { desk } = this;
    const intake = new Intake(this.core, this.mostBytes);
    for (const file of files) await intake.read(file);
    const { kept, report } = takeIn(intake, desk);
    if (report) this.notices.say(report, intake.troubles.length ? "trouble" : "plain");
    for (const work of kept) {
      const lesson = desk.library.lesson(work.lesson);
      if (lesson && (await this.judge.call("isSolved", desk.job(work)))) {
        desk.store.markSolved(lesson.name);
      }
    }
    this.judge.kill();
  }

  /** Keeps a script without opening it. */
  async keepFile(file: File): Promise<Work | undefined> {
    const intake = new Intake(this.core, this.mostBytes);
    await intake.read(file);
    const [work] = intake
      .works(this.desk)
      .slice(0, 1)
      .map((work) => this.desk.keep(work));
    if (!work) this.notices.say(intake.troubles[0] ?? "There is no `.rw` file in that.", "trouble");
    return work;
  }

  private picker(label: string, attributes: Record<string, boolean>): HTMLElement[] {
    return filePicker(label, attributes, (files) => {
      closeDialog();
      this.openFiles(files).catch(this.notices.report);
    });
  }

  private row(work: Work): HTMLElement {
    const { desk } = this;
    const lines = counted(work.text.trimEnd().split("\n").length, "line");
    const discard = (): void => {
      if (!confirm(`Delete ${work.name}? You can't get it back.`)) return;
      desk.discard(work.name);
      this.show();
    };
    return element(
      "div",
      { class: "row" },
      choice(work.name, lines, () => desk.open(desk.find(work.name) ?? work)),
      button("Delete", discard, { "aria-label": `Delete ${work.name}` }),
    );
  }
}
