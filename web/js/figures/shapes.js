// Each class has one shape and one colour, the same in every figure.
import { html, path, svg } from "./sketch.js";

/** @param {number} label */
export const colour = (label) => `c${label % 8}`;

/** @type {((r: number) => string)[]} Outlines of about equal area, drawn from the centre. */
const OUTLINES = [
  (r) => `m0 ${-1.3 * r}l${1.2 * r} ${2.1 * r}h${-2.4 * r}z`,
  (r) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`,
  (r) => `m${-0.9 * r} ${-0.9 * r}h${1.8 * r}v${1.8 * r}h${-1.8 * r}z`,
  (r) => `m0 ${-1.3 * r}l${1.2 * r} ${1.3 * r}l${-1.2 * r} ${1.3 * r}l${-1.2 * r} ${-1.3 * r}z`,
  (r) => `m0 ${1.3 * r}l${1.2 * r} ${-2.1 * r}h${-2.4 * r}z`,
  (r) => `m${-1.3 * r} ${-0.6 * r}h${2.6 * r}v${1.2 * r}h${-2.6 * r}z`,
  (r) => `m${-0.6 * r} ${-1.3 * r}h${1.2 * r}v${2.6 * r}h${-1.2 * r}z`,
];

/**
 * @param {number} label
 * @param {number} radius
 */
export function outline(label, radius) {
  return OUTLINES[label % OUTLINES.length](radius).replace(/(\.\d\d)\d+/g, "$1");
}

/** @param {number} radius */
export function ring(radius) {
  return outline(1, radius);
}

/**
 * One entry of a legend.
 * @param {string} shape
 * @param {string} style
 * @param {string} text
 */
export function key(shape, style, text) {
  const sample = path(style, `M0 0${shape}`);
  return html(
    "li",
    {},
    svg("svg", { viewBox: "-9 -9 18 18", "aria-hidden": "true" }, sample),
    text,
  );
}

/** @type {(x: number, y: number, text: string, anchor: string) => import("./sketch.js").Sketch} */
export const note = (x, y, text, anchor) =>
  svg("text", { class: "note", x, y, "text-anchor": anchor }, text);
