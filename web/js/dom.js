// Building and updating elements. Strings always become text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  for (const child of children.flat()) {
    if (child instanceof Node) element.append(child);
    else if (child || child === 0) element.append(String(child));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Make `parent` hold the likeness of `nodes`, keeping the elements it has, and so their focus.
 * @param {Node} parent
 * @param {Node[]} nodes
 */
export function patch(parent, nodes) {
  while (parent.childNodes.length > nodes.length) parent.lastChild?.remove();
  nodes.forEach((wanted, place) => {
    const node = parent.childNodes[place];
    if (!node) parent.appendChild(wanted);
    else if (node.isEqualNode(wanted)) return;
    // A path has just been parsed once. Copying its outline would parse it again.
    else if (node.nodeName !== wanted.nodeName || node.nodeName === "path")
      node.replaceWith(wanted);
    else if (node instanceof Element && wanted instanceof Element) {
      for (const name of node.getAttributeNames()) {
        if (!wanted.hasAttribute(name)) node.removeAttribute(name);
      }
      for (const { name, value } of wanted.attributes) {
        if (node.getAttribute(name) !== value) node.setAttribute(name, value);
      }
      patch(node, [...wanted.childNodes]);
    } else if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
  });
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
