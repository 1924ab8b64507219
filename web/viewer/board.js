// A board on a canvas, which can be zoomed, dragged, and read cell by cell with the arrow keys.

/** @import { Happening, Point, World } from "./types" */
import { Camera } from "./camera.js";
import { button, element, setText } from "./dom.js";
import { pose } from "./gestures.js";
import { paint } from "./paint.js";
import { describeCell, describeWorld, isInside, robotsIn } from "./world.js";

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ZOOM = 1.5;
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Board {
  camera = new Camera();
  /** @type {World | null} */
  world = null;
  /** @type {Happening} */
  happening = {};
  /** @type {Point | null} */
  cursor = null;
  /** @type {(at: Point, world: World) => void} */
  onCell = () => {};
  began = 0;
  isDue = false;
  /** Whether the camera goes where the action is, which it does until the user moves it. */
  follows = true;

  canvas = element("canvas", {
    tabindex: 0,
    role: "application",
    "aria-roledescription": "board, read with the arrow keys",
  });
  caption = element("p", { class: "caption", "aria-live": "polite" });
  zoomer = element(
    "div",
    { class: "zoom" },
    button("+", () => this.zoom(ZOOM), { "aria-label": "Zoom in" }),
    button("−", () => this.zoom(1 / ZOOM), { "aria-label": "Zoom out" }),
    button("All", () => this.zoom(0), { "aria-label": "All of the board" }),
  );
  root = element("div", { class: "board" }, this.canvas, this.caption, this.zoomer);

  constructor() {
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.redraw());
    this.canvas.addEventListener("keydown", (event) => this.press(event));
    this.canvas.addEventListener("pointerdown", (event) => this.grab(event));
    this.canvas.addEventListener("blur", () => this.point(null));
    this.canvas.addEventListener("pointerleave", () => this.point(null));
    this.canvas.addEventListener("pointermove", (event) => {
      if (!event.buttons) this.point(this.camera.cellAt(event.offsetX, event.offsetY));
    });
  }

  /**
   * @param {World} world
   * @param {Happening} happening
   * @returns {void}
   */
  show(world, happening = {}) {
    Object.assign(this, { world, happening, began: performance.now(), follows: true });
    this.canvas.setAttribute("aria-label", happening.sketch?.description ?? describeWorld(world));
    this.point(this.cursor);
  }

  /**
   * @param {Point | null} at
   * @returns {void}
   */
  point(at) {
    const { world } = this;
    this.cursor = world && at && isInside(world, at) ? at : null;
    setText(this.caption, world && this.cursor ? describeCell(world, this.cursor) : "");
    this.redraw();
  }

  /**
   * @param {number} factor
   * @returns {void}
   */
  zoom(factor) {
    this.camera.zoom(factor);
    this.redraw();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  press(event) {
    const { world, cursor } = this;
    const step = ARROWS[event.key];
    if (!world || event.ctrlKey || event.metaKey || event.altKey) return;
    if (step) {
      const [row, column] = cursor ?? robotsIn(world)[0]?.at ?? [0, 0];
      const stride = !cursor ? 0 : event.shiftKey ? 10 : 1;
      const at = /** @type {Point} */ ([
        Math.max(0, Math.min(world.rows - 1, row + stride * step[0])),
        Math.max(0, Math.min(world.columns - 1, column + stride * step[1])),
      ]);
      this.follows = false;
      this.camera.follow(at);
      this.point(at);
    } else if (cursor && (event.key === "Enter" || event.key === " ")) this.onCell(cursor, world);
    else if (["+", "=", "-"].includes(event.key)) this.zoom(event.key === "-" ? 1 / ZOOM : ZOOM);
    else return;
    event.preventDefault();
  }

  /**
   * A press that moves drags the board, and one that doesn't picks a cell.
   * @param {PointerEvent} first
   * @returns {void}
   */
  grab(first) {
    if (first.button) return;
    const held = new AbortController();
    const { signal } = held;
    let last = first;
    this.canvas.setPointerCapture(first.pointerId);
    const drag = (/** @type {PointerEvent} */ event) => {
      const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
      if (last === first && Math.hypot(across, down) < 8) return;
      [last, this.follows] = [event, false];
      this.camera.pan(across, down);
      this.redraw();
    };
    const pick = () => {
      if (last !== first) return;
      this.point(this.camera.cellAt(first.offsetX, first.offsetY));
      if (this.cursor && this.world) this.onCell(this.cursor, this.world);
    };
    this.canvas.addEventListener("pointermove", drag, { signal });
    this.canvas.addEventListener("pointerup", pick, { signal });
    this.canvas.addEventListener("lostpointercapture", () => held.abort(), { signal });
  }

  /** @returns {void} */
  redraw() {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      this.draw();
    });
  }

  /** @returns {void} */
  draw() {
    const { canvas, camera, world, happening, cursor } = this;
    const pen = canvas.getContext("2d");
    if (!pen || !world || !canvas.clientWidth) return;
    const { gesture, sketch, milliseconds = 0 } = happening;
    const isStill = !gesture || !milliseconds || wantsStillness.matches;
    const progress = isStill ? 1 : Math.min(1, (performance.now() - this.began) / milliseconds);
    camera.frame(world, canvas.clientWidth, canvas.clientHeight);
    if (this.follows) {
      const robots = robotsIn(world);
      const actor = robots.find(({ name }) => name === gesture?.robot);
      const action = actor ? pose(actor, gesture, progress).at : gesture?.to;
      camera.follow(sketch?.fault?.[0] ?? action ?? robots[0]?.at ?? [0, 0]);
    }
    // A board that is all in sight leaves a swipe to scroll the page.
    canvas.style.touchAction = camera.showsAll() ? "manipulation" : "none";
    this.zoomer.hidden = camera.cellToFit() >= 24 && camera.showsAll();
    canvas.width = Math.round(camera.width * devicePixelRatio);
    canvas.height = Math.round(camera.height * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    paint(pen, camera, world, { ...happening, progress, cursor });
    if (progress < 1) this.redraw();
  }
}
