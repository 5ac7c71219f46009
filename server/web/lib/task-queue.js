/** A key that is held down on a slow link must not act for long after it is released. */
const MOST_WAITING = 20;

/** Runs tasks one after another. When one fails, those that wait behind it are dropped. */
export class TaskQueue {
  /** The first is running. @type {(() => Promise<boolean>)[]} */
  #tasks = [];

  get length() {
    return this.#tasks.length;
  }

  /**
   * Returns whether there was space for it.
   * @param {() => Promise<boolean>} task Resolves to whether it succeeded.
   */
  add(task) {
    if (this.#tasks.length > MOST_WAITING) return false;
    if (this.#tasks.push(task) === 1) void this.#run();
    return true;
  }

  async #run() {
    while (this.#tasks[0]) {
      const succeeded = await this.#tasks[0]();
      this.#tasks.splice(0, succeeded ? 1 : Infinity);
    }
  }
}
