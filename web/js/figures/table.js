// A plain table.

import { format, say } from "../words.js";
import { html } from "./sketch.js";

/**
 * @typedef {object} Table
 * @property {Words[]} head
 * @property {unknown[][]} rows The first cell of a row is its heading.
 * @property {string[]} [formats] One a column.
 * @property {Record<string, string>} [marks] A style for some cells, by "row,column".
 */

/** @param {Table} data */
export function draw({ head, rows, formats = [], marks = {} }) {
  const numeric = head.map((_, column) => rows.some((row) => typeof row[column] === "number"));
  /** @param {number} column */
  const align = (column, mark = "") => `${numeric[column] && column ? "number" : ""} ${mark}`;
  const headings = head.map((name, column) =>
    name ? html("th", { scope: "col", class: align(column) }, format(name)) : html("td"),
  );
  const body = rows.map((values, row) => {
    const cells = values.map((value, column) => {
      const look = { scope: !column && "row", class: align(column, marks[`${row},${column}`]) };
      return html(column ? "td" : "th", look, format(value, formats[column]));
    });
    return html("tr", {}, cells);
  });
  const parts = [html("thead", {}, html("tr", {}, headings)), html("tbody", {}, body)];
  const attributes = { class: "scrolls", tabindex: 0, role: "group", "aria-label": say("table") };
  return [html("div", attributes, html("table", {}, parts))];
}
