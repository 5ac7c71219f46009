// A board that the user slides. A slide shows at once, and the host's verdict follows: whenever
// nothing is on its way, the board is the host's.

import { component, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { StoredValue } from "../lib/storage.js";
import { ARROWS, ButtonGrid } from "../ui/button-grid.js";
import { button } from "../ui/controls.js";
import { showToast } from "../ui/toast.js";
import { boardText, sideOf, swapped, tileBoard, tileName } from "./board.js";

/** @typedef {{tiles: Wire.Board, moves: number}} Progress */
/** @typedef {Progress & {goal: Wire.Board, isPlaying: boolean}} HostBoard The user's board as the host has it. */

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

/** @template View */
export class PlayableBoard {
  #screen;
  #read;
  /** @type {Progress | undefined} */
  #ahead;
  /** The last moves of `#ahead`, which the host is not known to have. */
  #unconfirmed = "";

  /**
   * @param {import("../ui/room.js").RoomScreen<View>} screen
   * @param {(view: View) => HostBoard | undefined} read
   */
  constructor(screen, read) {
    this.#screen = screen;
    this.#read = read;
  }

  get #hostBoard() {
    return this.#read(this.#screen.newest.view);
  }

  /** `undefined` unless the user is playing. */
  get progress() {
    return this.#hostBoard?.isPlaying ? (this.#ahead ?? this.#hostBoard) : undefined;
  }

  /**
   * @param {Wire.Board} tiles Those of `progress`.
   * @param {number} [marked]
   */
  render(tiles, marked) {
    const side = sideOf(tiles);
    const cellAt = (/** @type {number} */ row, /** @type {number} */ column) => ({
      name: tileName(tiles[row * side + column]),
      press: () => this.#slide((blank) => [row - Math.floor(blank / side), column - (blank % side)]),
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

  /** @param {string} key */
  onKey(key) {
    const [arrow, sign] = [this.progress && ARROWS[key], arrowsMoveTile.get() ? -1 : 1];
    if (arrow) this.#slide(() => [sign * arrow[0], sign * arrow[1]]);
    return Boolean(arrow);
  }

  /** @param {(blank: number) => [down: number, right: number]} way Where the blank goes. */
  #slide(way) {
    const { queue } = this.#screen;
    const isSending = Boolean(this.#unconfirmed);
    if (isSending && queue.length === 1) return this.#show(way);
    // Behind another command, such as an undo, the slide waits for the board that it leaves.
    queue.add(() => {
      this.#show(way);
      return this.#send();
    });
  }

  /**
   * Moves the blank along its row or its column.
   * @param {(blank: number) => [down: number, right: number]} way
   */
  #show(way) {
    const [down, right] = way(this.progress?.tiles.indexOf(0) ?? 0);
    const isThatWay = (/** @type {string} */ move) => `${MOVES[move]}` === `${Math.sign(down)},${Math.sign(right)}`;
    const move = Object.keys(MOVES).find(isThatWay);
    for (let left = Math.abs(down + right); move && this.progress && left > 0; left--) {
      const { tiles, moves } = this.progress;
      const tile = tileToward(tiles, move);
      if (!tile || `${tiles}` === `${this.#hostBoard?.goal}`) break;
      this.#ahead = { tiles: swapped(tiles, tile), moves: moves + 1 };
      this.#unconfirmed += move;
    }
    redraw();
  }

  /** One command is on its way at a time. After a lost connection, what did not arrive is sent again. */
  async #send() {
    const { session, update } = this.#screen.props;
    let refusal;
    while (this.#ahead && this.#unconfirmed && refusal === undefined) {
      const [after, moves] = [this.#ahead.moves - this.#unconfirmed.length, this.#unconfirmed];
      const { done, refused, lost } = await session.request({ slide: { room: update.room, after, moves } });
      if (lost) await session.reconnected();
      const hasArrived = done || (lost && this.#hostBoard?.moves === after + moves.length);
      if (hasArrived) this.#unconfirmed = this.#unconfirmed.slice(moves.length);
      refusal = refused?.message;
    }
    const count = this.#unconfirmed.length;
    if (refusal) showToast(count > 1 ? t("web.slides_taken_back", { cause: refusal, count }) : refusal);
    [this.#ahead, this.#unconfirmed] = [undefined, ""];
    redraw();
    return !refusal;
  }
}
