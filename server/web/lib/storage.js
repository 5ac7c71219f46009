// What the browser remembers. One that forbids storage still works, and forgets at a reload.

/** Two halls behind one proxy differ only in their path. */
const PREFIX = `gridhall ${new URL(".", location.href).pathname} `;

/** @template T */
export class StoredValue {
  /**
   * @param {"localStorage" | "sessionStorage"} storage The second is this tab's alone.
   * @param {string} name
   * @param {T} initial
   */
  constructor(storage, name, initial) {
    this.storage = storage;
    this.key = PREFIX + name;
    this.latest = initial;
  }

  /** @returns {T} */
  get() {
    try {
      return JSON.parse(window[this.storage].getItem(this.key) ?? "");
    } catch {
      return this.latest;
    }
  }

  /** @param {T} value */
  set(value) {
    this.latest = value;
    try {
      window[this.storage].setItem(this.key, JSON.stringify(value));
    } catch {
      // `latest` is used in place of the storage.
    }
  }
}
