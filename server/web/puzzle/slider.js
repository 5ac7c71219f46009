// A board that the user slides. A slide shows at once, and the host's verdict follows: whenever
// nothing is on its way, the board is the host's.

import { h } from "../lib/dom.js";
import { redraw } from "../lib/frame.js";
import { Shelf } from "../lib/shelf.js";
import { t } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { ARROWS, ButtonGrid } from "../ui/grid.js";
import { sideOf, spoken, swapped, tileName, tray } from "./tiles.js";

/** @typedef {{tiles: Wire.Tiles, moves: number}} Progress */
/** @typedef {Progress & {room: string, goal: Wire.Tiles}} Held The board as the host has it. */

/** @type {Record<string, [number, number]>} Where the blank goes: rows down and columns right. */
const MOVES = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
const arrowsMoveTile = new Shelf("localStorage", "arrows move the tile", false);

/**
 * The tile that the blank would change places with.
 * @param {Wire.Tiles} tiles
 * @param {string} move
 */
export function tileToward(tiles, move) {
  const [side, blank, [down, right] = [0, 0]] = [sideOf(tiles), tiles.indexOf(0), MOVES[move]];
  const column = (blank % side) + right;
  return column >= 0 && column < side ? tiles[blank + down * side + right] : undefined;
}

export function arrowsSetting() {
  const key = arrowsMoveTile.get() ? "web.puzzle.arrows_tile" : "web.puzzle.arrows_blank";
  return button(t(key), () => arrowsMoveTile.set(!arrowsMoveTile.get()), { key: "arrows", class: "keyboard-only" });
}

export class Slider {
  #grid = new ButtonGrid(false);
  /** @type {Progress | undefined} */
  #ahead;
  #unsent = "";
  #isSending = false;

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
  }

  /**
   * @param {Held} held
   * @returns {Progress}
   */
  progress(held) {
    return this.#ahead ?? held;
  }

  /**
   * @param {Held} held
   * @param {number} [marked]
   */
  draw(held, marked) {
    // Not sooner: until this drawing, keys and clicks still come with the board before the slide.
    if (!this.#isSending) this.#ahead = undefined;
    const { tiles } = this.progress(held);
    const side = sideOf(tiles);
    const cells = this.#grid.draw(t("game.size"), side, side, (row, column) => ({
      name: tileName(tiles[row * side + column]),
      press: () => {
        const blank = this.progress(held).tiles.indexOf(0);
        this.#slide(held, row - Math.floor(blank / side), column - (blank % side));
      },
    }));
    const said = h("div", { class: "unseen", role: "status" }, spoken(tiles));
    return tray(tiles, { overlay: [cells, said], marked });
  }

  /**
   * @param {string} key
   * @param {Held} held
   */
  press(key, held) {
    const [arrow, sign] = [ARROWS[key], arrowsMoveTile.get() ? -1 : 1];
    if (arrow) this.#slide(held, sign * arrow[0], sign * arrow[1]);
    return Boolean(arrow);
  }

  /**
   * Moves the blank along its row or its column.
   * @param {Held} held
   * @param {number} down
   * @param {number} right
   */
  #slide(held, down, right) {
    const isThatWay = (/** @type {string} */ move) => `${MOVES[move]}` === `${Math.sign(down)},${Math.sign(right)}`;
    const move = Object.keys(MOVES).find(isThatWay);
    for (let left = Math.abs(down + right); move && left > 0; left--) {
      const { tiles, moves } = this.progress(held);
      const tile = tileToward(tiles, move);
      if (!tile || `${tiles}` === `${held.goal}`) break;
      this.#ahead = { tiles: swapped(tiles, tile), moves: moves + 1 };
      this.#unsent += move;
    }
    if (!this.#isSending) void this.#send(held.room);
  }

  /**
   * One command is on its way at a time, so a refusal leaves no later one to be misread.
   * @param {string} room
   */
  async #send(room) {
    this.#isSending = true;
    while (this.#ahead && this.#unsent) {
      const slide = { room, after: this.#ahead.moves - this.#unsent.length, moves: this.#unsent };
      this.#unsent = "";
      if (!(await this.visit.send("slide", slide))) this.#ahead = undefined;
    }
    this.#isSending = false;
    this.#unsent = "";
    redraw();
  }
}
