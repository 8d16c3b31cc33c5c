// A chapter's own script, fetched with it as a pack of modules.
import { loadJson } from "./assets.js";

/**
 * @typedef {object} Extension
 * @property {string[]} [parameters] The names that it reads from the link.
 * @property {(parameters: Map<string, string>) => string[]} [follow] Returns what was wrong.
 * @property {() => void} [arrive]
 * @property {() => void} [leave]
 * @property {() => void} [showWork]
 */
/** @typedef {(chapter: import("./chapter.js").Chapter) => Extension} Extend */

/** @type {Map<string, string>} */
const urls = new Map();

/**
 * A pack lists its modules with imports first. Those of the page itself are in its import map.
 * @param {string} name
 * @returns {Promise<Extend>}
 */
export async function loadExtension(name) {
  /** @type {[string, string][]} */
  const modules = Object.entries(await loadJson(`${name}.script.json`));
  for (const [path, source] of modules) {
    if (urls.has(path)) continue;
    const linked = source.replace(/"([\w./@-]+\.js)"/g, (all, target) =>
      urls.has(target) ? `"${urls.get(target)}"` : all,
    );
    urls.set(path, URL.createObjectURL(new Blob([linked], { type: "text/javascript" })));
  }
  return (await import(urls.get(modules[modules.length - 1][0]) ?? "")).default;
}
