// A worker that can be thrown away at any moment, with the whole standard library.
import { Trouble } from "../assets.js";
import { Python, runtimeFiles } from "./client.js";

/** @typedef {import("./client.js").Job} Job */

export class Disposable {
  /** @type {Python | undefined} */
  #active;
  /** @type {Python | undefined} */
  #spare;
  /** @type {Job | undefined} */
  #job;

  /**
   * @param {object} options
   * @param {number} options.patience Milliseconds without an answer before the worker is stopped.
   * @param {number} options.megabytes The most memory that Python may take.
   * @param {string} options.warmUp A module to import before the worker counts as ready.
   * @param {boolean} [options.spare] Keep a second worker ready, so that a stop costs no time.
   * @param {(line: string) => void} [options.onPrint]
   */
  constructor(options) {
    this.options = options;
  }

  get ready() {
    return Boolean(this.#active?.ready);
  }

  get running() {
    return this.#job?.name;
  }

  open() {
    this.#active ??= this.#start();
    return this.#active;
  }

  close() {
    this.stop("left", false);
    for (const python of [this.#active, this.#spare]) python?.stop();
    this.#active = this.#spare = undefined;
  }

  /**
   * Only the newest job is watched. Its `onError` hears "silent", "crashed", a reason given to `stop`,
   * the key of some trouble in starting, or a traceback.
   * @param {Job} job
   */
  ask(job) {
    this.#job = job;
    const finish = () => {
      if (this.#job === job) this.#job = undefined;
    };
    this.open().ask({
      ...job,
      onDone() {
        finish();
        job.onDone?.();
      },
      onError(problem) {
        finish();
        job.onError?.(problem);
      },
    });
  }

  /** @param {string} name */
  cancel(name) {
    this.#active?.cancel(name);
    if (this.#job?.name === name) this.#job = undefined;
  }

  /**
   * End the running job, if there is one. Only terminating its worker is sure to do that.
   * @param {string} why
   */
  stop(why, carryOn = true) {
    const job = this.#job;
    if (!job) return;
    this.cancel(job.name);
    if (carryOn && this.ready) this.replace();
    job.onError?.(why);
  }

  /** Throw the worker away, and let the spare one take over. */
  replace() {
    if (!this.#active) return;
    this.#active.stop();
    this.#active = this.#spare;
    this.#spare = undefined;
    if (this.open().ready) this.#keepSpare();
  }

  #keepSpare() {
    if (this.options.spare) this.#spare ??= this.#start();
  }

  #start() {
    /** @type {Python} */
    const python = new Python({
      ...this.options,
      files: runtimeFiles("whole"),
      onDeath: (why) => this.#lose(python, why, true),
    });
    python.start().then(
      () => python === this.#active && this.#keepSpare(),
      (error) =>
        this.#lose(python, error instanceof Trouble ? error.message : "trouble.start", false),
    );
    return python;
  }

  /**
   * @param {Python} python
   * @param {string} why
   * @param {boolean} hadStarted One that never did is not replaced until the next job.
   */
  #lose(python, why, hadStarted) {
    if (python === this.#spare) this.#spare = undefined;
    if (python !== this.#active) return;
    if (hadStarted) this.replace();
    else this.#active = undefined;
    const job = this.#job;
    this.#job = undefined;
    job?.onError?.(why);
  }
}
