// Adding, moving and removing a plot's points. They live in the `points` setting as "x,y,class_...".
import { announce } from "../announce.js";
import { say } from "../words.js";

/** @typedef {import("./plot.js").Spot} Spot */

const REACH = 0.08; // How near a point must be to be picked, as a share of the plot.

export class Editor {
  #held = -1;
  /** The settings after the last move. Any other change, such as a reset, puts the point down. */
  #heldWith = {};

  /**
   * @param {import("./gestures.js").Owner} owner
   * @param {() => [Axis, Axis]} axes
   */
  constructor(owner, axes) {
    this.owner = owner;
    this.axes = axes;
  }

  /** The row being moved, or -1. */
  get held() {
    return this.#heldWith === this.owner.settings ? this.#held : -1;
  }

  get #points() {
    const points = String(this.owner.settings.points).split("_").filter(Boolean);
    return points.map((point) => point.split(",").map(Number));
  }

  /**
   * Use the chosen tool. With "move", one use picks a point up and the next puts it down.
   * @param {Spot} at
   */
  use(at) {
    const { tool } = this.owner.settings;
    const points = this.#points;
    if (tool === "move" && this.held >= 0) {
      this.carry(at);
      this.#held = -1;
    } else if (tool === "move") {
      this.#held = this.#rowAt(at);
      this.#heldWith = this.owner.settings;
      announce(() => say(this.held < 0 ? "edit.nothing" : "edit.held"));
    } else if (tool === "remove") {
      const row = this.#rowAt(at);
      this.#save(points.filter((_, each) => each !== row));
    } else if (tool !== "look") this.#save([...points, [...at, Number(tool)]]);
  }

  /** @param {Spot} at */
  carry(at) {
    if (this.held < 0) return;
    const moved = this.#points.map((point, row) => (row === this.held ? [...at, point[2]] : point));
    this.#save(moved, true);
    this.#heldWith = this.owner.settings;
  }

  /** @param {Spot} at */
  #rowAt(at) {
    const axes = this.axes();
    const gaps = this.#points.map((point) =>
      Math.hypot(...axes.map(({ low, high }, way) => (point[way] - at[way]) / (high - low))),
    );
    return gaps.indexOf(Math.min(REACH, ...gaps));
  }

  /** @param {number[][]} points */
  #save(points, sameGesture = false) {
    this.owner.change({ points: points.join("_") }, sameGesture);
  }
}
