// Which part of a board is in sight, and how large.

/** @import { Point, Sight, World } from "./types" */

/** Sizes of a cell, in pixels. */
const CELL = { leastToFit: 14, whenFollowing: 32, mostToFit: 130, most: 200 };
/** Room for the numbers of rows and columns. */
export const RULER = 26;
const MARGIN = 8;

export class Camera {
  width = 0;
  height = 0;
  cell = 1;
  /** Where the board's first corner is on the canvas. */
  x = 0;
  y = 0;
  rows = 1;
  columns = 1;
  /** Rows of room above the board, for a patient's head. */
  headroom = 0;
  isZoomedByHand = false;

  /**
   * Keeps the user's zoom for as long as the board keeps its shape.
   * @param {World} world
   * @param {number} width
   * @param {number} height
   * @returns {void}
   */
  frame({ rows, columns, game }, width, height) {
    const headroom = game === "operashun" ? 1 : 0;
    if (rows !== this.rows || columns !== this.columns) this.isZoomedByHand = false;
    Object.assign(this, { rows, columns, headroom, width, height });
    if (!this.isZoomedByHand) {
      const whole = this.cellToFit();
      this.cell = whole >= CELL.leastToFit || rows * columns <= 2500 ? whole : CELL.whenFollowing;
    }
    this.pan(0, 0);
  }

  /** @returns {number} */
  cellToFit() {
    const across = (this.width - RULER - MARGIN) / this.columns;
    const down = (this.height - RULER - MARGIN) / (this.rows + this.headroom);
    const cell = Math.max(0.05, Math.min(across, down, CELL.mostToFit));
    // Whole pixels leave no seams between the cells.
    return cell > 4 ? Math.floor(cell) : cell;
  }

  /** @returns {boolean} */
  showsAll() {
    return this.cell <= this.cellToFit();
  }

  /**
   * @param {number} factor
   * @returns {void}
   */
  zoom(factor) {
    const wanted = this.cell * factor;
    const cell = Math.min(
      CELL.most,
      Math.max(this.cellToFit(), wanted > 4 ? Math.round(wanted) : wanted),
    );
    const growth = cell / this.cell - 1;
    Object.assign(this, { cell, isZoomedByHand: true });
    this.pan((this.x - this.width / 2) * growth, (this.y - this.height / 2) * growth);
  }

  /**
   * A board that fits stays in the middle, and one that doesn't keeps the canvas filled.
   * @param {number} across
   * @param {number} down
   * @returns {void}
   */
  pan(across, down) {
    /** @type {(wanted: number, room: number, cells: number) => number} */
    const settle = (wanted, room, cells) => {
      const spare = room - RULER - MARGIN - cells * this.cell;
      return Math.round(
        RULER + (spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, wanted - RULER))),
      );
    };
    const head = this.headroom * this.cell;
    this.x = settle(this.x + across, this.width, this.columns);
    this.y = head + settle(this.y - head + down, this.height, this.rows + this.headroom);
  }

  /**
   * Pans as little as keeps a cell well inside the canvas.
   * @param {Point} at
   * @returns {void}
   */
  follow([row, column]) {
    /** @type {(place: number, room: number) => number} */
    const shift = (place, room) => Math.min(0.75 * room, Math.max(0.25 * room, place)) - place;
    this.pan(
      shift(this.x + (column + 0.5) * this.cell, this.width),
      shift(this.y + (row + 0.5) * this.cell, this.height),
    );
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Point}
   */
  cellAt(x, y) {
    return [Math.floor((y - this.y) / this.cell), Math.floor((x - this.x) / this.cell)];
  }

  /** @returns {Sight} */
  sight() {
    const [[top, left], [bottom, right]] = [
      this.cellAt(0, 0),
      this.cellAt(this.width, this.height),
    ];
    return {
      top: Math.max(0, top),
      left: Math.max(0, left),
      bottom: Math.min(this.rows - 1, bottom),
      right: Math.min(this.columns - 1, right),
    };
  }
}
