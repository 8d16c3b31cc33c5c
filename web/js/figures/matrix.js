// The yes/no confusion matrix. Each cell is a button that picks out its rows.

import { format, say } from "../words.js";
import { html } from "./sketch.js";

/** @param {{counts: Record<string, number>, chosen: string}} data */
export function draw({ counts, chosen }) {
  /** @param {string} name */
  const cell = (name) =>
    html(
      "td",
      {},
      html(
        "button",
        {
          class: name.startsWith("t") ? "right" : "wrong",
          "data-preset": `cell=${name === chosen ? "none" : name}`,
          "aria-pressed": String(name === chosen),
        },
        html("b", { "data-testid": name }, format(counts[name])),
        " ",
        html("small", {}, say(`cell.${name}`)),
      ),
    );
  /** @param {string} key */
  const heading = (key, scope = "col") => html("th", { scope }, say(key));
  const rows = [
    [html("td"), heading("matrix.said-yes"), heading("matrix.said-no")],
    [heading("matrix.really-yes", "row"), cell("tp"), cell("fn")],
    [heading("matrix.really-no", "row"), cell("fp"), cell("tn")],
  ];
  return [
    html(
      "table",
      { class: "matrix" },
      html(
        "tbody",
        {},
        rows.map((row) => html("tr", {}, row)),
      ),
    ),
  ];
}
