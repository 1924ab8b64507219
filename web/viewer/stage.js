// A board, with a list of who is playing on it.

/** @import { Gesture, World } from "./types" */
import { Board } from "./board.js";
import { counted, element, withCode } from "./dom.js";
import { robotColour } from "./figures.js";
import { describeRobot } from "./world.js";

export class Stage {
  board = new Board();
  roster = element("ul", { class: "roster", "aria-label": "Players", tabindex: 0 });
  absence = element("p", { class: "absence" });
  root = element("div", { class: "stage empty" }, this.board.root, this.roster, this.absence);

  /** @param {string} absence what to say while there is no game */
  constructor(absence) {
    this.absence.append(...withCode(absence));
  }

  /**
   * @param {World | null} world
   * @param {Gesture | null | undefined} gesture
   * @param {number} milliseconds
   * @returns {void}
   */
  show(world, gesture = null, milliseconds = 0) {
    this.root.classList.toggle("empty", !world);
    if (!world) return;
    this.root.style.setProperty("--shape", `${(world.rows + 1) / world.columns}`);
    this.board.show(world, { gesture, milliseconds });
    this.roster.replaceChildren(...rosterOf(world));
  }
}

/**
 * @param {World} world
 * @returns {HTMLElement[]}
 */
function rosterOf(world) {
  if (world.game === "robots") {
    return world.robots.map((robot) => {
      const badge = element("b", { class: "badge" }, robot.name);
      badge.style.background = robotColour(robot.name);
      return element("li", {}, badge, ` ${describeRobot(robot)}`);
    });
  }
  return world.players.map(({ name, score }, index) => {
    const hasTurn = world.turn === index + 1;
    const standing = ` ${counted(score, "point")}${hasTurn ? ", to cut" : ""}`;
    return element(
      "li",
      { class: hasTurn && "turn" },
      element("b", {}, name || `Player ${index + 1}`),
      standing,
    );
  });
}
