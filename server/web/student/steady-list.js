// Keeps the lobby's rows where they are, so that a click lands on the room that it was meant for.

import { redraw, redrawIn } from "../lib/redraw.js";

/** How long a room that has gone keeps its row, if the pointer is not over the list. */
const GONE_MS = 4000;
/** A click this soon after its row has moved was aimed at what was there before. */
const REACTION_MS = 700;

export class SteadyList {
  /** In the order that they came. @type {Map<string, {listing: Wire.Listing, goneAt?: number, top?: number, movedAt?: number}>} */
  #rows = new Map();
  #page = 0;
  #isPointedAt = false;

  /** For the element that holds the rows. @type {Attributes} */
  attributes = {
    onpointerenter: () => (this.#isPointedAt = true),
    onpointerleave: () => {
      this.#isPointedAt = false;
      redraw();
    },
    afterRender: (list) => this.#noteMoves(list),
  };

  /**
   * New rooms come last.
   * @param {Wire.Lobby} lobby
   */
  rowsFor({ rooms, page }) {
    if (page !== this.#page) this.#rows.clear();
    this.#page = page;
    for (const listing of rooms)
      this.#rows.set(listing.room, { ...this.#rows.get(listing.room), listing, goneAt: undefined });
    for (const [room, row] of this.#rows) {
      if (rooms.includes(row.listing)) continue;
      row.goneAt ??= performance.now();
      const left = row.goneAt + GONE_MS - performance.now();
      if (left > 0) redrawIn(left);
      else if (!this.#isPointedAt) this.#rows.delete(room);
    }
    return [...this.#rows.values()].map(({ listing }) => listing);
  }

  /** @param {string} room */
  hasGone(room) {
    return this.#rows.get(room)?.goneAt !== undefined;
  }

  /** @param {string} room */
  hasJustMoved(room) {
    return performance.now() - (this.#rows.get(room)?.movedAt ?? -Infinity) < REACTION_MS;
  }

  /** @param {HTMLElement} list */
  #noteMoves(list) {
    [...this.#rows.values()].forEach((row, index) => {
      const { top = 0, height = 0 } = list.children[index]?.getBoundingClientRect() ?? {};
      if (Math.abs(top + scrollY - (row.top ?? top + scrollY)) > height / 2) row.movedAt = performance.now();
      row.top = top + scrollY;
    });
  }
}
