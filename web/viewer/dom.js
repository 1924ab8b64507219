// Building elements. Text only ever goes in as text nodes, so a script's words are never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {(Node | string | null | false)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...children.filter((child) => child !== null && child !== false));
  return made;
}

/**
 * @param {Node | string} label
 * @param {() => unknown} act
 * @param {Record<string, string | number | boolean>} attributes
 * @returns {HTMLButtonElement}
 */
export function button(label, act, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", () => {
    if (made.getAttribute("aria-disabled") !== "true") act();
  });
  return made;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} control
 * @param {boolean} isEnabled
 * @returns {void}
 */
export function enable(control, isEnabled) {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * A screen reader reads a live region again whenever it is written, even with the same words.
 * @param {HTMLElement} target
 * @param {string} text
 * @returns {void}
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Prose in which what stands between backticks is code.
 * @param {string} prose
 * @returns {(Node | string)[]}
 */
export function withCode(prose) {
  const pieces = prose.split(/`([^`]+)`/);
  return pieces.map((piece, index) => (index % 2 ? element("code", {}, piece) : piece));
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string}
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
