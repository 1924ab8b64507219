// A board, with a list of who is playing on it.

/** @import { Gesture, Robot, Seat, World } from "./types" */
import { Board } from "./board.js";
import { counted, element } from "./dom.js";
import { robotColour } from "./figures.js";
import { describeRobot } from "./world.js";

export class Stage {
  board = new Board();
  roster = element("ul", { class: "roster", "aria-label": "Players", tabindex: 0 });
  absence = element("p", { class: "absence" });
  root = element("div", { class: "stage empty" }, this.board.root, this.roster, this.absence);

  /** @param {string} absence what to say while there is no game */
  constructor(absence) {
    this.absence.textContent = absence;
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
    const { robots, seats = [] } = world;
    const free = robots.filter(({ name }) => !seats.some((seat) => seat.robots.includes(name)));
    const seated = seats.map((seat) => {
      const own = robots.filter(({ name }) => seat.robots.includes(name));
      const pieces = own.flatMap((robot) => [" ", ...robotView(robot)]);
      const score = ` ${seat.score} ${seat.score === "1" ? "point" : "points"}`;
      return element("li", {}, element("b", {}, seat.name), score, outMark(seat), ...pieces);
    });
    return [...seated, ...free.map((robot) => element("li", {}, ...robotView(robot)))];
  }
  return world.players.map(({ name, score }, index) => {
    const seat = world.seats?.[index];
    const hasTurn = world.turn === index + 1;
    const standing = ` ${counted(score, "point")}${hasTurn ? ", to cut" : ""}`;
    return element(
      "li",
      { class: hasTurn && "turn" },
      element("b", {}, seat?.name ?? (name || `Player ${index + 1}`)),
      standing,
      outMark(seat),
    );
  });
}

/**
 * @param {Robot} robot
 * @returns {(HTMLElement | string)[]}
 */
function robotView(robot) {
  const badge = element("b", { class: "badge" }, robot.name);
  badge.style.background = robotColour(robot.name);
  return [badge, ` ${describeRobot(robot)}`];
}

/**
 * @param {Seat | undefined} seat
 * @returns {HTMLElement | null}
 */
function outMark(seat) {
  return seat?.out ? element("b", { class: "out" }, " (out)") : null;
}
