// The pupil's work, kept on this device. `docs/storage.md` describes the format.

// Every site of one GitHub Pages owner shares storage, so the key carries our name.
const KEY = "mlbasics:work";
const FORMAT = "machine-learning-basics";
const VERSION = 1;

/** @typedef {{settings: Settings, values: Record<string, number | null>}} Kept */
/**
 * @typedef {object} Sections
 * @property {string} answers
 * @property {string} guesses
 * @property {true} done
 * @property {Kept[]} kept
 * @property {string} code
 * @property {true} passed
 * @property {number} hints
 */
/** @typedef {{[Section in keyof Sections]: Record<string, Sections[Section]>}} Work */

/** @param {unknown} value */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {Record<keyof Sections, (value: unknown) => boolean>} */
const CHECKS = {
  answers: (value) => typeof value === "string",
  guesses: (value) => typeof value === "string",
  done: (value) => value === true,
  kept: (rows) =>
    Array.isArray(rows) &&
    rows.every(
      (row) =>
        isRecord(row?.settings) &&
        isRecord(row.values) &&
        Object.values(row.values).every((value) => value === null || typeof value === "number"),
    ),
  code: (value) => typeof value === "string",
  passed: (value) => value === true,
  hints: (value) => Number.isInteger(value),
};
const SECTIONS = /** @type {(keyof Sections)[]} */ (Object.keys(CHECKS));

/** Stored work that cannot be read. Its message is the key of the words that say why. */
export class Unreadable extends Error {}

/** @returns {Work} */
function blank() {
  return { answers: {}, guesses: {}, done: {}, kept: {}, code: {}, passed: {}, hints: {} };
}

/**
 * @param {string} text
 * @returns {Work}
 */
export function parse(text) {
  let stored;
  try {
    stored = JSON.parse(text);
  } catch {
    throw new Unreadable("work.damaged");
  }
  if (stored?.format !== FORMAT) throw new Unreadable("work.foreign");
  if (stored.version > VERSION) throw new Unreadable("work.newer");
  const whole = SECTIONS.every(
    (name) => isRecord(stored[name]) && Object.values(stored[name]).every(CHECKS[name]),
  );
  if (stored.version !== VERSION || !whole) throw new Unreadable("work.damaged");
  return /** @type {Work} */ (Object.fromEntries(SECTIONS.map((name) => [name, stored[name]])));
}

class Store extends EventTarget {
  work = blank();
  /** The key of the words that say why work is not being saved, or "" when it is. */
  problem = "";

  constructor() {
    super();
    this.#read();
    addEventListener("storage", ({ key }) => {
      if (key !== KEY && key !== null) return;
      this.#read();
      this.dispatchEvent(new Event("replaced"));
    });
  }

  get empty() {
    return SECTIONS.every((name) => Object.keys(this.work[name]).length === 0);
  }

  /**
   * @template {keyof Sections} Section
   * @param {Section} section
   * @param {string} id
   * @param {Sections[Section] | undefined} value `undefined` removes the entry.
   */
  set(section, id, value) {
    this.#read();
    /** @type {Record<string, unknown>} */
    const entries = this.work[section];
    if (value === undefined) delete entries[id];
    else entries[id] = value;
    // What cannot be read is never written over: a newer lesson may still want it.
    if (this.problem !== "work.unreadable") this.#write();
    this.dispatchEvent(new Event("changed"));
  }

  toText() {
    return JSON.stringify({ format: FORMAT, version: VERSION, ...this.work }, null, 1);
  }

  /** @param {Work} work */
  replace(work = blank()) {
    this.work = work;
    this.#write();
    this.dispatchEvent(new Event("replaced"));
  }

  /** Pick up what another tab has saved, unless this one holds work that could not be saved. */
  #read() {
    if (this.problem) return;
    try {
      const text = localStorage.getItem(KEY);
      this.work = text === null ? blank() : parse(text);
    } catch (error) {
      this.problem = error instanceof Unreadable ? "work.unreadable" : "work.unsaved";
    }
  }

  #write() {
    try {
      if (this.empty) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, this.toText());
      this.problem = "";
    } catch {
      this.problem = "work.unsaved";
    }
  }
}

export const store = new Store();
