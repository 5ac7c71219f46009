// The newest that the host has said of each room.

export class Rooms {
  /** @type {Map<string, Seen>} */
  #seen = new Map();
  /** A backdrop belongs to the views that follow it. @type {Map<string, Wire.Backdrop>} */
  #backdrops = new Map();

  /** @param {Wire.Message} message */
  hear({ room, backdrop }) {
    if (backdrop) this.#backdrops.set(backdrop.room, backdrop);
    if (room) this.#seen.set(room.room, { ...room, at: performance.now(), backdrop: this.#backdrops.get(room.room) });
  }

  /** @param {string} room */
  get(room) {
    return this.#seen.get(room);
  }

  /** @param {string} room */
  forget(room) {
    this.#seen.delete(room);
    this.#backdrops.delete(room);
  }
}

/**
 * The key of a view, such as `gomoku`.
 * @param {Wire.View} view
 */
export function kindOf(view) {
  return Object.keys(view)[0] ?? "";
}
