// Scales, ticks and axis labels, shared by every figure that has axes.

import { format } from "../words.js";
import { svg } from "./sketch.js";

/** @typedef {(value: number) => number} Scale */

/**
 * @param {Axis} axis
 * @param {number} from The pixel of the axis's low end.
 * @param {number} to
 * @returns {Scale}
 */
export function scale({ low, high, stretch }, from, to) {
  const bend = stretch ? Math.log : (/** @type {number} */ value) => value;
  const span = bend(high) - bend(low) || 1;
  return (value) => Math.round(10 * (from + ((bend(value) - bend(low)) / span) * (to - from))) / 10;
}

/**
 * Round numbers along an axis, at most about `most` of them.
 * @param {Axis} axis
 * @param {number} most
 */
export function ticks({ low, high, ticks }, most) {
  if (ticks) return ticks;
  if (high <= low) return [low];
  const rough = (high - low) / Math.max(2, most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough * 0.999) ?? 10);
  const first = Math.ceil(low / step - 1e-9);
  const count = Math.min(20, Math.floor(high / step + 1e-9) - first + 1);
  return Array.from({ length: count }, (_, place) => (first + place) * step + 0);
}

/**
 * @param {Axis} axis
 * @param {number} tick
 */
function tickText(axis, tick) {
  return axis.names?.[tick] ?? format(tick, axis.format);
}

/**
 * @param {Axis} axis
 * @param {Scale} x
 * @param {number} y The pixel of the axis line.
 */
export function bottomAxis(axis, x, y) {
  const [left, right] = [x(axis.low), x(axis.high)];
  return svg(
    "g",
    { class: "axis", "text-anchor": "middle" },
    ticks(axis, (right - left) / 60).map((tick) =>
      svg("text", { x: x(tick), y: y + 16 }, tickText(axis, tick)),
    ),
    svg("text", { class: "title", x: (left + right) / 2, y: y + 34 }, format(axis.label)),
  );
}

/**
 * @param {Axis} axis
 * @param {Scale} y
 * @param {number} x The pixel of the axis line.
 */
export function leftAxis(axis, y, x) {
  const middle = (y(axis.low) + y(axis.high)) / 2;
  const turned = `translate(12 ${middle}) rotate(-90)`;
  return svg(
    "g",
    { class: "axis", "text-anchor": "end" },
    ticks(axis, 6).map((tick) => svg("text", { x: x - 6, y: y(tick) + 4 }, tickText(axis, tick))),
    svg("text", { class: "title", "text-anchor": "middle", transform: turned }, format(axis.label)),
  );
}

/**
 * The room that a left axis needs for its ticks and title.
 * @param {Axis} axis
 */
export function leftRoom(axis) {
  return 26 + 7 * Math.max(1, ...ticks(axis, 6).map((tick) => tickText(axis, tick).length));
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Parameters<typeof svg>[2][]} children
 */
export function canvas(width, height, ...children) {
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, ...children);
}
