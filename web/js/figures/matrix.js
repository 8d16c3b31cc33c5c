// The yes/no confusion matrix. Each cell is a button that picks out its rows.

import { format, say } from "../words.js";
import { html } from "./sketch.js";

/** @param {{counts: Record<string, number>, chosen: string}} data */
export function draw({ counts, chosen }) {
  /** @param {string} name */
  function cell(name) {
    const look = {
      class: name.startsWith("t") ? "right" : "wrong",
      "data-preset": `cell=${name === chosen ? "none" : name}`,
      "aria-pressed": String(name === chosen),
    };
    const count = html("b", { "data-testid": name }, format(counts[name]));
    return html("td", {}, html("button", look, count, " ", html("small", {}, say(`cell.${name}`))));
  }
  /** @param {string} key */
  const heading = (key, scope = "col") => html("th", { scope }, say(key));
  const rows = [
    [html("td"), heading("matrix.said-yes"), heading("matrix.said-no")],
    [heading("matrix.really-yes", "row"), cell("tp"), cell("fn")],
    [heading("matrix.really-no", "row"), cell("fp"), cell("tn")],
  ].map((cells) => html("tr", {}, cells));
  return [html("table", { class: "matrix" }, html("tbody", {}, rows))];
}
