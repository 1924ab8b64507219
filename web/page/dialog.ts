// The frame that every menu has.

import { button, element } from "../viewer/dom.js";

/** The browser's own modal dialog, which holds the keyboard's focus and then gives it back. */
export function showDialog(title: string, ...content: (Node | false | null)[]): HTMLDialogElement {
  closeDialog();
  const heading = element("h2", { id: "dialog-title" }, title);
  const dialog = element(
    "dialog",
    { "aria-labelledby": heading.id, closedby: "any" },
    element("div", { class: "title" }, heading, button("Close", closeDialog)),
    element("div", { class: "content" }, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog(): void {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
}

/** A row of a menu, which closes it. */
export function choice(name: string, detail: string, act: () => void): HTMLButtonElement {
  const words = element(
    "span",
    {},
    element("b", {}, name),
    " ",
    element("span", { class: "remark" }, detail),
  );
  const choose = (): void => {
    closeDialog();
    act();
  };
  return button(words, choose, { class: "choice" });
}

/** A labelled text box with its button. */
export function field(
  label: string,
  input: HTMLInputElement,
  verb: string,
  submit: (value: string) => void,
): HTMLFormElement {
  const form = element(
    "form",
    { class: "question" },
    element("label", {}, element("span", {}, label), input),
    element("button", { class: "primary" }, verb),
  );
  Object.assign(input, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(input.value);
  });
  return form;
}

/** A button that asks for files, and the hidden input that it needs beside it. */
export function filePicker(
  label: string,
  attributes: Record<string, boolean>,
  take: (files: File[]) => void,
): HTMLElement[] {
  const input = element("input", { type: "file", hidden: true, ...attributes });
  input.addEventListener("change", () => {
    take([...(input.files ?? [])]);
    // Otherwise choosing the same file again would be no change.
    input.value = "";
  });
  return [button(label, () => input.click()), input];
}
