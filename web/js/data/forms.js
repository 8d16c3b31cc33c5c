// The choices whose options come from the pupil's table. Its names and cells are only ever text.
import { all, html, one } from "../dom.js";
import { format, say } from "../words.js";

/**
 * @typedef {object} Column
 * @property {string} name
 * @property {boolean} numeric
 * @property {number} missing
 * @property {number | null} mean
 * @property {number} different
 * @property {number} merged
 * @property {string[]} options
 * @property {boolean} used
 * @property {string} reason
 */

const SEPARATORS = { none: "\0", comma: ",", semicolon: ";", tab: "\t", space: " ", bar: "|" };
const TASKS = { classify: "classify", estimate: "estimate" };
const KINDS = { number: "number", category: "category" };
const ENCODINGS = ["utf-8", "cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"];
ENCODINGS.push("cp1257", "cp874", "mac_roman", "cp850", "cp932", "gb18030", "cp950", "cp949");

/**
 * @param {import("../dom.js").Attributes} attributes
 * @param {[string, string][]} options Each value with its words.
 * @param {unknown} chosen
 */
function select(attributes, options, chosen) {
  const items = options.map(([value, words]) =>
    html("option", { value, selected: value === String(chosen ?? "") }, words),
  );
  return html("select", attributes, items);
}

/**
 * @param {string} words
 * @param {HTMLElement} input
 */
const labelled = (words, input) => html("label", {}, html("span", {}, words), input);

/** @type {(names: string[]) => [string, string][]} */
const asTheyAre = (names) => names.map((name) => [name, name]);

/** @type {(topic: string, values: Record<string, string>) => [string, string][]} */
const named = (topic, values) =>
  Object.entries(values).map(([name, value]) => [value, say(`${topic}.${name}`)]);

/**
 * Replace a form's fields, giving the focus back to the one that had it.
 * @param {HTMLElement} root
 * @param {string} form
 * @param {(HTMLElement | false)[]} fields
 */
function fill(root, form, fields) {
  const holder = one(root, `[data-form=${form}]`);
  const focus = /** @type {HTMLElement} */ (document.activeElement);
  const focused = all(holder, "input, select").indexOf(focus);
  holder.replaceChildren(...fields.filter((field) => field !== false));
  all(holder, "input, select")[focused]?.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} root
 * @param {Answer} answer
 * @param {Answer} chosen What the pupil has corrected.
 */
export function showReading(root, { read_as: read, doubts }, chosen) {
  const isText = read.sheets.length === 0;
  /** @type {(key: string, options: [string, string][], value: unknown) => HTMLElement} */
  const choice = (key, options, value) =>
    labelled(say(`reading.${key}`), select({ "data-reading": key }, options, value));
  /** @type {(key: string, type: string, value?: string | number) => HTMLElement} */
  const box = (key, type, value) => {
    const input = { type, "data-reading": key, value, placeholder: say("automatic") };
    return labelled(say(`reading.${key}`), html("input", input));
  };
  fill(root, "reading", [
    !isText && choice("sheet", asTheyAre(read.sheets), read.sheet),
    isText && choice("separator", named("separator", SEPARATORS), read.separator),
    choice("decimal", Object.entries({ ".": "1.5", ",": "1,5" }), read.decimal),
    choice("header", Object.entries({ true: say("yes"), false: say("no") }), read.header),
    box("line", "number", typeof chosen.header === "number" ? chosen.header : ""),
    box("missing", "text", chosen.missing && (chosen.missing.join(" ") || say("nothing-else"))),
    isText &&
      choice("encoding", [["", say("automatic")], ...asTheyAre(ENCODINGS)], chosen.encoding),
  ]);
  const notice = (/** @type {Message} */ doubt) => html("p", { class: "notice" }, format(doubt));
  fill(root, "doubts", doubts.map(notice));
}

/**
 * @param {HTMLElement} root
 * @param {Answer} answer
 * @param {Record<string, string>} example
 */
export function showColumns(root, answer, example) {
  /** @type {Column[]} */
  const columns = answer.columns;
  const label = columns.find(({ name }) => name === answer.label);
  const names = asTheyAre(columns.map(({ name }) => name));
  const task = answer.classify ? TASKS.classify : TASKS.estimate;
  fill(root, "label", [
    labelled(say("predict"), select({ "data-choice": "label" }, names, answer.label)),
    Boolean(label?.numeric) &&
      labelled(say("task"), select({ "data-choice": "task" }, named("kind", TASKS), task)),
  ]);

  const rows = columns.map((column) => {
    const { name, numeric, used, reason, merged } = column;
    const tick = { type: "checkbox", "data-use": name, checked: used, disabled: column === label };
    const kind = { "data-kind": name, "aria-label": say("kind-of", { name }) };
    const notes = [
      column === label ? say("is-label") : reason && say(`reason.${reason}`),
      merged && say("merged", { merged }),
    ];
    const heading = html("label", {}, html("input", tick), " ", name);
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, heading, html("small", {}, notes.filter(Boolean).join(" "))),
      html("td", {}, select(kind, named("kind", KINDS), numeric ? "number" : "category")),
      html("td", { class: "number" }, format(column.missing)),
      html("td", {}, say(numeric ? "mean-is" : "different", column)),
    );
  });
  const head = ["use", "kind", "missing", "values"].map((key) =>
    html("th", { scope: "col" }, say(`columns.${key}`)),
  );
  fill(root, "columns", [
    html("table", {}, html("thead", {}, html("tr", {}, head)), html("tbody", {}, rows)),
  ]);

  const fields = columns
    .filter(({ used }) => used)
    .map(({ name, numeric, options, mean }) => {
      const value = Object.hasOwn(example, name) ? example[name] : "";
      const field = { "data-example": name, autocomplete: "off" };
      const input = numeric
        ? html("input", { ...field, type: "text", value, placeholder: say("about", { mean }) })
        : select(field, [["", say("not-known")], ...asTheyAre(options)], value);
      return labelled(name, input);
    });
  fill(root, "example", fields);
}

/**
 * @param {HTMLElement} root
 * @param {Column[]} columns
 * @param {string[]} axes
 */
export function showAxes(root, columns, axes) {
  const names = asTheyAre(columns.filter(({ used }) => used).map(({ name }) => name));
  const fields = axes.map((name, way) =>
    labelled(say(`axis.${way}`), select({ "data-axis": way }, names, name)),
  );
  fill(root, "axes", fields);
}
