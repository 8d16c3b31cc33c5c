// "My work": a summary to hand in, and moving the work between laptops.
import { all, html, on, one } from "../dom.js";
import { download } from "../download.js";
import { parse, store, Unreadable } from "../store.js";
import { format, say } from "../words.js";

/** @typedef {{id: string, prompt: string, options: Record<string, string>, right: string}} Question */
/** @typedef {{name: string, title: string, guesses: Question[], answers: Question[], exercises: string[]}} Outline */
/** @typedef {{title: string, lines: {text: string, code?: string}[]}} Section */

const MOST_BYTES = 5_000_000; // About all that a browser will store.

/**
 * @param {Outline[]} outlines
 * @returns {Section[]}
 */
function summarise(outlines) {
  const { work } = store;
  const sections = outlines.map((chapter) => {
    const choices = /** @type {const} */ (["guesses", "answers"]).flatMap((section) =>
      chapter[section].flatMap(({ id, prompt, options, right }) => {
        const chosen = work[section][`${chapter.name}.${id}`];
        if (!Object.hasOwn(options, chosen)) return [];
        const key = section === "guesses" ? "guessed" : chosen === right ? "right" : "wrong";
        return { text: say(`summary.${key}`, { prompt, option: options[chosen] }) };
      }),
    );
    const kept = (work.kept[`${chapter.name}.${chapter.name}`] ?? []).map(
      ({ settings, values }) => {
        const plain = Object.entries(settings).map(([name, value]) => [
          name,
          typeof value === "number" ? value : `${value}`,
        ]);
        return { text: say("summary.kept", { ...Object.fromEntries(plain), ...values }) };
      },
    );
    const code = chapter.exercises
      .filter((name) => name in work.code)
      .map((name) => ({
        text: say(name in work.passed ? "summary.passed" : "summary.tried", {
          name,
          hints: work.hints[name] ?? 0,
        }),
        code: work.code[name],
      }));
    return { title: format(chapter.title), lines: [...choices, ...kept, ...code] };
  });
  return sections.filter(({ lines }) => lines.length);
}

/** @type {import("../extensions.js").Extend} */
export default function extend({ root }) {
  /** @type {Outline[]} */
  const outlines = JSON.parse(one(root, ".summary").dataset.outlines ?? "");
  const picker = /** @type {HTMLInputElement} */ (one(root, "[type=file]"));
  const name = /** @type {HTMLInputElement} */ (one(root, "[type=text]"));
  const note = one(root, ".outcome");
  const dialog = /** @type {HTMLDialogElement} */ (one(root, "dialog"));

  /** @param {string} key */
  function tell(key) {
    note.hidden = false;
    note.textContent = say(key);
  }

  /**
   * @param {string} question
   * @returns {Promise<boolean>}
   */
  function confirmed(question) {
    one(dialog, "p").textContent = say(question);
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => {
      dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
    });
  }
  on(dialog, "click", "button", ({ dataset }) => dialog.close(dataset.reply));

  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      if (file.size > MOST_BYTES) throw new Unreadable("work.foreign");
      const work = parse(await file.text());
      if (!store.empty && !(await confirmed("ask.replace"))) return;
      store.replace(work);
      tell("opened");
    } catch (error) {
      tell(error instanceof Unreadable ? error.message : "work.damaged");
    } finally {
      picker.value = "";
    }
  });

  on(root, "click", "[data-do=save]", () => download(say("work-file"), store.toText()));
  on(root, "click", "[data-do=save-summary]", () => {
    const sections = summarise(outlines).map(({ title, lines }) =>
      [title, ...lines.map(({ text, code }) => (code ? `${text}\n${code}` : text))].join("\n"),
    );
    download(
      say("summary-file"),
      [say("summary.heading", { name: name.value }), ...sections].join("\n\n"),
    );
  });
  on(root, "click", "[data-do=afresh]", async () => {
    if (!(await confirmed("ask.afresh"))) return;
    store.replace();
    // Reloading also forgets tables, pasted text and the editors' undo history.
    history.replaceState(null, "", "#lab");
    location.reload();
  });

  return {
    showWork() {
      const sections = summarise(outlines).flatMap(({ title, lines }) => [
        html("h3", {}, title),
        html(
          "ul",
          {},
          lines.map(({ text, code }) => html("li", {}, text, code && html("pre", {}, code))),
        ),
      ]);
      one(root, ".summary").replaceChildren(
        ...(sections.length ? sections : [html("p", {}, say("summary.none"))]),
      );
      for (const button of all(root, "[data-do^=save]"))
        button.toggleAttribute("disabled", store.empty);
    },
  };
}
