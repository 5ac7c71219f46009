// A gomoku room, for its players and its watchers.

import { classes, h } from "../lib/dom.js";
import { label, t } from "../lib/words.js";
import { button, PRIMARY } from "../ui/controls.js";
import { ButtonGrid } from "../ui/grid.js";
import { STEP_KEYS } from "../ui/transport.js";
import { actions, offer, openingChoice } from "./actions.js";
import { board, pointAt } from "./board.js";
import { moveList, moveLog } from "./moves.js";
import { players } from "./players.js";
import { thinking } from "./thinking.js";
import { COLOURS, colourOf, hasFreeSeat, settingsName, stateSentence, toAct } from "./words.js";

/** @typedef {import("./actions.js").Table} Table */

const POINT_NAMES = { empty: "web.point.empty", black: "web.point.black", white: "web.point.white" };

export default class GameScreen {
  #grid = new ButtonGrid(true);
  /** How many moves are shown while looking back. @type {number | undefined} */
  #lookingAt;
  /** The point that a first touch chose, and on which position. */
  #aim = { point: "", position: -1 };
  #numbered = false;

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
  }

  /** @param {Seen} seen */
  draw(seen) {
    const table = this.#table(seen);
    const { game } = table;
    const shown = this.#shown(game);
    const aimed = this.#aim.position === seen.position && this.#placesNow(table) ? this.#aim.point : undefined;
    const number = () => (this.#numbered = !this.#numbered);
    const numbers = button(label("game.key.numbers"), number, { "aria-pressed": this.#numbered });
    const overlay = this.#points(table, shown, aimed);
    return {
      title: settingsName(game),
      above: players(game, seen.at, this.visit.me),
      picture: board(seen.room, game, { shown, numbered: this.#numbered, aimed, overlay }),
      panel: [
        moveLog(game.moves),
        h("div", { class: "state", role: "status" }, this.#status(table, aimed), offer(table), openingChoice(table)),
        actions(table),
        thinking(game, shown),
        moveList(game, shown, (count) => this.#lookAt(count, game), numbers),
      ],
    };
  }

  /**
   * @param {string} key
   * @param {Seen} seen
   */
  press(key, seen) {
    const { game } = this.#table(seen);
    const step = STEP_KEYS[key];
    if (step) this.#lookAt(this.#shown(game) + step, game);
    return Boolean(step);
  }

  /**
   * @param {Seen} seen
   * @returns {Table}
   */
  #table(seen) {
    const { visit } = this;
    const game = /** @type {Wire.Game} */ (seen.view.gomoku);
    const mine = [toAct(game), ...COLOURS].find((colour) => game[`${colour}_id`] === visit.me);
    const { room, position } = seen;
    return { visit, seen, game, mine, send: (command, fields) => visit.send(command, { room, position, ...fields }) };
  }

  /** @param {Wire.Game} game */
  #shown({ moves }) {
    if (this.#lookingAt !== undefined && this.#lookingAt >= moves.length) this.#lookingAt = undefined;
    return this.#lookingAt ?? moves.length;
  }

  /**
   * @param {number} count
   * @param {Wire.Game} game
   */
  #lookAt(count, game) {
    this.#lookingAt = count < game.moves.length ? Math.max(count, 0) : undefined;
  }

  /** @param {Table} table */
  #placesNow({ game, mine }) {
    const isWanted = !game.result && !hasFreeSeat(game) && mine === toAct(game) && game.opening?.stones !== 0;
    return isWanted && this.#lookingAt === undefined;
  }

  /**
   * @param {Table} table
   * @param {number} shown
   * @param {string | undefined} aimed
   */
  #points(table, shown, aimed) {
    const { game, seen, mine, send } = table;
    const stones = new Map(game.moves.slice(0, shown).map((point, index) => [point, colourOf(index)]));
    const placesNow = this.#placesNow(table);
    const grid = this.#grid.draw(t("game.size"), game.size, game.size, (row, column) => {
      const point = pointAt(row, column, game.size);
      const press = (/** @type {boolean} */ byTouch) => {
        if (!mine || game.result) return;
        if (this.#lookingAt !== undefined) this.#lookingAt = undefined;
        // A finger is wider than a phone's point, so its first touch only aims.
        else if (byTouch && placesNow && point !== aimed && !stones.has(point))
          this.#aim = { point, position: seen.position };
        else void send("place", { at: point });
      };
      const name = t(POINT_NAMES[stones.get(point) ?? "empty"], { point });
      return { name, note: game.forbidden.includes(point) && t("web.forbidden"), press };
    });
    return h("div", classes("points", { [`placing ${game.turn}`]: placesNow }), grid);
  }

  /**
   * @param {Table} table
   * @param {string | undefined} aimed
   */
  #status(table, aimed) {
    const { game, send } = table;
    const isMyMove = this.#placesNow(table) && game.black_id !== game.white_id;
    const sentence = h(
      "p",
      classes("sentence", { urgent: isMyMove || game.result }),
      isMyMove ? t("game.your_move") : stateSentence(game),
    );
    const aside = () => {
      if (aimed) return button(t("web.place_at", { point: aimed }), () => send("place", { at: aimed }), PRIMARY);
      if (this.#lookingAt !== undefined) {
        return h("small", {}, t("game.looking_back", { shown: this.#lookingAt, moves: game.moves.length }));
      }
      if (game.result) return null;
      if (game.opening?.stones) return h("small", {}, t("web.opening_stones", { count: game.opening.stones }));
      if (game.hint) return h("small", {}, t("game.hint", { point: game.hint }));
      const how = matchMedia("(pointer: coarse)").matches ? "web.how_to_touch" : "web.how_to_click";
      return isMyMove && game.moves.length < 2 && h("small", {}, t(how));
    };
    return h("div", "status", sentence, aside());
  }
}
