/** The newest update of each room. */
export class RoomCache {
  /** @type {Map<string, ReceivedUpdate>} */
  #updates = new Map();
  /** A backdrop belongs to the views that follow it. @type {Map<string, Wire.Backdrop>} */
  #backdrops = new Map();

  /** @param {HostMessage} message */
  receive({ room, backdrop }) {
    if (backdrop) this.#backdrops.set(backdrop.room, backdrop);
    if (!room) return;
    this.#updates.set(room.room, { ...room, receivedAt: performance.now(), backdrop: this.#backdrops.get(room.room) });
  }

  /** @param {string} room */
  get(room) {
    return this.#updates.get(room);
  }

  all() {
    return [...this.#updates.values()];
  }

  /** @param {string} room */
  delete(room) {
    this.#updates.delete(room);
    this.#backdrops.delete(room);
  }
}
