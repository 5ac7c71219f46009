// A board that the user slides. A slide shows at once, and the host's verdict follows: whenever
// nothing is on its way, the board is the host's.

import { component, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { StoredValue } from "../lib/storage.js";
import { ARROWS, ButtonGrid } from "../ui/button-grid.js";
import { button } from "../ui/controls.js";
import { boardText, sideOf, swapped, tileBoard, tileName } from "./board.js";

/** @typedef {{tiles: Wire.Board, moves: number}} Progress */
/** @typedef {Progress & {room: string, goal: Wire.Board}} HostBoard The board as the host has it. */

/** @type {Record<string, [number, number]>} Where the blank goes: rows down and columns right. */
const MOVES = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
const arrowsMoveTile = new StoredValue("localStorage", "arrows move the tile", false);

/**
 * The tile that the blank would change places with.
 * @param {Wire.Board} tiles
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

export class PlayableBoard {
  /** @type {Progress | undefined} */
  #ahead;
  #unsent = "";
  #isSending = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /**
   * @param {HostBoard} hostBoard
   * @returns {Progress}
   */
  progress(hostBoard) {
    return this.#ahead ?? hostBoard;
  }

  /**
   * @param {HostBoard} hostBoard
   * @param {number} [marked]
   */
  render(hostBoard, marked) {
    // Not sooner: until this drawing, keys and clicks still come with the board before the slide.
    if (!this.#isSending) this.#ahead = undefined;
    const { tiles } = this.progress(hostBoard);
    const side = sideOf(tiles);
    const cellAt = (/** @type {number} */ row, /** @type {number} */ column) => ({
      name: tileName(tiles[row * side + column]),
      press: () => {
        const blank = this.progress(hostBoard).tiles.indexOf(0);
        this.#slide(hostBoard, row - Math.floor(blank / side), column - (blank % side));
      },
    });
    const cells = component(ButtonGrid, {
      name: t("game.size"),
      rows: side,
      columns: side,
      cellAt,
      takesArrows: false,
    });
    const said = h("div", { class: "visually-hidden", role: "status" }, boardText(tiles));
    return tileBoard(tiles, { overlay: [cells, said], marked });
  }

  /**
   * @param {string} key
   * @param {HostBoard} hostBoard
   */
  onKey(key, hostBoard) {
    const [arrow, sign] = [ARROWS[key], arrowsMoveTile.get() ? -1 : 1];
    if (arrow) this.#slide(hostBoard, sign * arrow[0], sign * arrow[1]);
    return Boolean(arrow);
  }

  /**
   * Moves the blank along its row or its column.
   * @param {HostBoard} hostBoard
   * @param {number} down
   * @param {number} right
   */
  #slide(hostBoard, down, right) {
    const isThatWay = (/** @type {string} */ move) => `${MOVES[move]}` === `${Math.sign(down)},${Math.sign(right)}`;
    const move = Object.keys(MOVES).find(isThatWay);
    for (let left = Math.abs(down + right); move && left > 0; left--) {
      const { tiles, moves } = this.progress(hostBoard);
      const tile = tileToward(tiles, move);
      if (!tile || `${tiles}` === `${hostBoard.goal}`) break;
      this.#ahead = { tiles: swapped(tiles, tile), moves: moves + 1 };
      this.#unsent += move;
    }
    if (!this.#isSending) void this.#send(hostBoard.room);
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
      if (!(await this.session.send({ slide }))) this.#ahead = undefined;
    }
    this.#isSending = false;
    this.#unsent = "";
    redraw();
  }
}
