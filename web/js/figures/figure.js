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

export class Figure {
  /** @type {Answer | null} */
  data = null;
  #width = 0;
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
  }

  /** @param {Answer | null} data */
  show(data) {
    if (data === this.data && data) return;
    this.data = data;
    this.root.hidden = !data;
    this.#draw();
  }

  #draw() {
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
