// Whom a bot plays: the ladder, one of its bots, or a script that this browser keeps.

import { element } from "../viewer/dom.js";
import type { Desk } from "./desk";
import { filePicker } from "./dialog";
import type { TextFile } from "./protocol";
import type { Work } from "./work";

export class Rivals {
  keep: (file: File) => Promise<Work | undefined> = () => Promise.resolve(undefined);
  private choices: TextFile[] = [];
  private ladder: TextFile[] = [];
  private readonly select = element("select");
  readonly root = element(
    "div",
    { class: "tools rivals", hidden: true },
    element("label", {}, "Rival", this.select),
    ...filePicker("A friend's bot…", {}, ([file]) => void this.meet(file)),
  );

  constructor(
    private readonly desk: Desk,
    private readonly onChange: () => void,
  ) {
    this.select.addEventListener("change", onChange);
  }

  get chosen(): TextFile | undefined {
    return this.choices.find(({ name }) => name === this.select.value);
  }

  /** `ladder` is empty for a teacher's contest, and undefined if the open script is no bot. */
  show(ladder: TextFile[] | undefined): void {
    const { work, store } = this.desk;
    const couldPlay = ({ name, lesson, exercise }: Work): boolean =>
      name !== work.name && !lesson && (!exercise || exercise.text === work.exercise?.text);
    const kept = store
      .all()
      .filter(couldPlay)
      .map(({ name, text }) => ({ name, text }));
    this.ladder = ladder ?? [];
    this.choices = ladder ? [...ladder, ...kept] : [];
    this.root.hidden = !ladder;
    this.select.replaceChildren(
      element("option", { value: "" }, ladder?.length ? "The whole ladder" : "A copy of my bot"),
      ...this.choices.map(({ name }) => element("option", { value: name }, name)),
    );
  }

  private async meet(file: File | undefined): Promise<void> {
    const work = file && (await this.keep(file));
    if (!work) return;
    this.show(this.ladder);
    if (this.choices.some(({ name }) => name === work.name)) this.select.value = work.name;
    this.onChange();
  }
}
