// Finding, building and updating elements. Strings always become text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @param {Element} element
 * @param {string} name
 * @param {Attributes[string]} value False or nothing takes the attribute away.
 */
export function setAttribute(element, name, value) {
  if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  for (const child of children.flat()) {
    if (child instanceof Node) element.append(child);
    else if (child || child === 0) element.append(String(child));
  }
  return element;
}

/**
 * Show plain text. Writing the same text again would cost a new layout.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (!element.firstChild) element.append(text);
  else if (element.firstChild.nodeValue !== text) element.firstChild.nodeValue = text;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function one(root, selector) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`Nothing matches ${selector}`);
  return /** @type {HTMLElement} */ (found);
}

/**
 * Listen for events on whatever inside `root` matches the selector, now or later.
 * @template {keyof HTMLElementEventMap} Type
 * @param {HTMLElement} root
 * @param {Type} type
 * @param {string} selector
 * @param {(target: HTMLElement, event: HTMLElementEventMap[Type]) => void} handle
 */
export function on(root, type, selector, handle) {
  root.addEventListener(type, (event) => {
    const target = /** @type {Element} */ (event.target).closest(selector);
    if (target) handle(/** @type {HTMLElement} */ (target), event);
  });
}
