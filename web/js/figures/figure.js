// A figure in the text: its drawing, redrawn to fit, and the same data as a table.
import { html } from "../dom.js";
import { say } from "../words.js";
import * as bars from "./bars.js";
import * as board from "./board.js";
import * as dots from "./dots.js";
import { watchGestures } from "./gestures.js";
import * as lines from "./lines.js";
import * as matrix from "./matrix.js";
import * as pictures from "./pictures.js";
import * as plot from "./plot.js";
import { render } from "./sketch.js";
import * as table from "./table.js";

/**
 * A kind that is a table or text already has no `asTable`.
 * @typedef {object} Kind
 * @property {(data: never, width: number) => import("./sketch.js").Sketch[]} draw
 * @property {(data: never) => import("./table.js").Table} [asTable]
 */

/** @type {Record<string, Kind>} */
const KINDS = { bars, board, dots, lines, matrix, pictures, plot, table };

const OFF_SCREEN_DELAY = 50;

export class Figure {
  /** @type {Answer | null} */
  data = null;
  #width = 0;
  #inView = true;
  #later = 0;
  #numbers = html("div");
  #details = html("details", { class: "numbers" }, html("summary", {}, say("as-table")));

  /**
   * @param {HTMLElement} root
   * @param {import("./gestures.js").Owner} [owner] Receives the pupil's gestures.
   */
  constructor(root, owner) {
    this.root = root;
    this.name = root.dataset.figure ?? "";
    this.drawing = html("div", { class: "drawing" });
    this.#details.append(this.#numbers);
    root.append(this.drawing, this.#details);
    this.#details.addEventListener("toggle", () => this.#draw());
    if (owner) watchGestures(this, owner);
    new ResizeObserver(([{ contentRect }]) => {
      const width = Math.floor(contentRect.width);
      if (width && width !== this.#width) {
        this.#width = width;
        requestAnimationFrame(() => this.#draw());
      }
    }).observe(this.drawing);
    new IntersectionObserver((sightings) => {
      this.#inView = sightings[sightings.length - 1].isIntersecting;
    }).observe(root);
  }

  /** @param {Answer | null} data */
  show(data) {
    if (data === this.data && data) return;
    this.data = data;
    // What the pupil is looking at goes first. A matrix holds results, so it never waits.
    const now = this.#inView || this.root.hidden || data?.kind === "matrix";
    this.root.hidden = !data;
    if (now) this.#draw();
    else this.#later ||= setTimeout(() => this.#draw(), OFF_SCREEN_DELAY);
  }

  #draw() {
    clearTimeout(this.#later);
    this.#later = 0;
    if (!this.data || !this.root.isConnected) return;
    const { draw, asTable } = KINDS[this.data.kind];
    const data = /** @type {never} */ (this.data);
    if (this.root.dataset.kind !== this.data.kind) this.root.dataset.kind = this.data.kind;
    this.#width ||= this.drawing.clientWidth;
    render(this.drawing, draw(data, this.#width || 400));
    this.#details.hidden = !asTable;
    render(this.#numbers, asTable && this.#details.open ? table.draw(asTable(data)) : []);
  }
}
