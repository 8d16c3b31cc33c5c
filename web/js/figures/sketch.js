// A figure is sketched as plain objects, and only what differs from its last sketch is redrawn.
import { setAttribute } from "../dom.js";

/** @typedef {import("../dom.js").Attributes} Attributes */
/** @typedef {{space: string, tag: string, attributes: Attributes, children: Part[]}} Sketch */
/** @typedef {Sketch | string} Part A string is always text, never markup. */
/** @typedef {Part | false | null | undefined} Child */

/**
 * @param {string} space
 * @returns {(tag: string, attributes?: Attributes, ...children: (Child | Child[])[]) => Sketch}
 */
function sketcher(space) {
  return (tag, attributes = {}, ...children) => {
    const parts = /** @type {Part[]} */ (children.flat().filter(Boolean));
    return { space, tag, attributes, children: parts };
  };
}

export const html = sketcher("http://www.w3.org/1999/xhtml");
export const svg = sketcher("http://www.w3.org/2000/svg");

/** @type {(style: string, outline: string) => Sketch} */
export const path = (style, d) => svg("path", { class: style, d });

/** @type {WeakMap<Element, Part[]>} */
const drawn = new WeakMap();

/**
 * Make `parent` show `parts`, keeping the elements it has, and so their focus.
 * @param {Element} parent
 * @param {Part[]} parts
 */
export function render(parent, parts) {
  update(parent, drawn.get(parent) ?? [], parts);
  drawn.set(parent, parts);
}

/**
 * @param {Element} parent
 * @param {Part[]} before
 * @param {Part[]} parts
 */
function update(parent, before, parts) {
  for (let extra = before.length - parts.length; extra > 0; extra--) parent.lastChild?.remove();
  parts.forEach((part, place) => {
    const old = before[place];
    if (part === old) return;
    const node = /** @type {Element} */ (parent.childNodes[place]);
    if (old === undefined) parent.append(create(part));
    else if (typeof part === "string" || typeof old === "string" || part.tag !== old.tag) {
      node.replaceWith(create(part));
    } else change(node, old, part);
  });
}

/** @param {Part} part */
function create(part) {
  if (typeof part === "string") return part;
  const element = document.createElementNS(part.space, part.tag);
  change(element, { ...part, attributes: {}, children: [] }, part);
  return element;
}

/**
 * @param {Element} element
 * @param {Sketch} old
 * @param {Sketch} sketch
 */
function change(element, old, { attributes, children }) {
  for (const name in { ...old.attributes, ...attributes }) {
    if (attributes[name] !== old.attributes[name]) setAttribute(element, name, attributes[name]);
  }
  update(element, old.children, children);
}
