// Boxes of small pictures. A picture that changes place glides there.

import { format, say } from "../words.js";
import { canvas } from "./axes.js";
import { ICONS } from "./icons.js";
import { path, svg } from "./sketch.js";

/** @typedef {import("./sketch.js").Sketch} Sketch */
/** @typedef {{label: Words, style: string, items: [number, string][]}} Group */
/** @typedef {{groups: Group[], across: number, over: boolean}} Pictures */

const PADDING = 6;
const LINE = 16;

/**
 * @param {Pictures} data
 * @param {number} width
 */
export function draw({ groups, across, over }, width) {
  const gap = over ? 14 : 6;
  const boxWidth = (width - gap * (across - 1)) / across;
  const inner = boxWidth - 2 * PADDING;
  const columns = inner > 450 ? 20 : Math.min(20, Math.max(10, 5 * Math.floor(inner / 95)));
  const cell = inner / columns;
  /** @type {Sketch[]} */
  const boxes = [];
  /** @type {[number, Sketch][]} */
  const icons = [];
  let top = 0;
  for (let first = 0; first < groups.length; first += across) {
    const row = groups.slice(first, first + across);
    const labels = row.map(({ label }) => format(label).split("\n"));
    const heading = PADDING + LINE * Math.max(...labels.map((lines) => lines.length)) + 4;
    const depth = Math.max(1, ...row.map(({ items }) => Math.ceil(items.length / columns)));
    const height = heading + depth * cell + PADDING;
    row.forEach(({ style, items }, place) => {
      const left = place * (boxWidth + gap);
      boxes.push(
        svg("rect", { class: `box ${style}`, x: left, y: top, width: boxWidth, height, rx: 6 }),
        ...labels[place].map((line, at) =>
          svg("text", { class: !at && "title", x: left + PADDING, y: top + 18 + at * LINE }, line),
        ),
      );
      items.forEach(([identity, icon], at) => {
        const x = left + PADDING + (at % columns) * cell;
        const y = top + heading + Math.floor(at / columns) * cell;
        const style = `transform: translate(${x}px, ${y}px) scale(${cell / 23})`;
        const [colour, d] = ICONS[icon];
        icons.push([identity, svg("path", { class: `icon ${colour}`, style, d })]);
      });
    });
    top += height + gap;
    if (over && !first) boxes.push(path("over", `M0 ${top - gap / 2}H${width}`));
  }
  // Only a fixed set of pictures can glide: elsewhere one element stands for another each time.
  const fixed = icons.every(([identity]) => identity < icons.length) && !over && across === 1;
  const ordered = icons.sort(([a], [b]) => a - b).map(([, icon]) => icon);
  return [
    canvas(width, top - gap, svg("g", {}, boxes), svg("g", { class: fixed && "glide" }, ordered)),
  ];
}

/**
 * @param {Pictures} data
 * @returns {import("./table.js").Table}
 */
export function asTable({ groups }) {
  const icons = [...new Set(groups.flatMap(({ items }) => items.map(([, icon]) => icon)))].sort();
  return {
    head: ["", ...icons.map((icon) => say(`icon.${icon}`))],
    rows: groups.map(({ label, items }) => [
      label,
      ...icons.map((icon) => items.filter((item) => item[1] === icon).length),
    ]),
  };
}
