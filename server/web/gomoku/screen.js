// A gomoku room, for its players and its watchers.

import { classes, component, h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { ButtonGrid } from "../ui/button-grid.js";
import { button, PRIMARY } from "../ui/controls.js";
import { STEP_KEYS } from "../ui/playback.js";
import { RoomScreen, roomLayout } from "../ui/room.js";
import { gameButtons, openingChoice, openOffer } from "./actions.js";
import { analysisCard } from "./analysis.js";
import { board, pointAt } from "./board.js";
import { moveList, moveLog } from "./moves.js";
import { players } from "./players.js";
import { COLOURS, colourOf, hasFreeSeat, settingsName, stateSentence, toAct } from "./text.js";

/** @type {Record<Wire.Colour | "empty", SentenceKey<"point">>} */
const POINT_NAMES = { empty: "web.point.empty", black: "web.point.black", white: "web.point.white" };

export const title = settingsName;

/** @extends {RoomScreen<Wire.GameView>} */
export class Screen extends RoomScreen {
  /** How many moves are shown while looking back. @type {number | undefined} */
  #lookingAt;
  /** The point that a first touch chose, and on which position. */
  #aim = { point: "", position: -1 };
  #numbered = false;

  render() {
    const { update, view: game, session } = this.props;
    if (this.#shown >= game.moves.length) this.#lookingAt = undefined;
    const shown = this.#shown;
    const aimed = this.#aim.position === update.position && this.#placesNow ? this.#aim.point : undefined;
    const number = () => (this.#numbered = !this.#numbered);
    const numbers = button(label("game.key.numbers"), number, { "aria-pressed": this.#numbered });
    return roomLayout({
      summary: players(game, update.receivedAt, session.me),
      board: board(update.room, game, { shown, numbered: this.#numbered, aimed, overlay: this.#points(aimed) }),
      panel: [
        moveLog(game.moves),
        h("div", { class: "state", role: "status" }, this.#status(aimed), openOffer(this), openingChoice(this)),
        gameButtons(this),
        analysisCard(game, shown),
        moveList(game, shown, (count) => this.#lookAt(count), numbers),
      ],
    });
  }

  /** @param {string} key */
  onKey(key) {
    const step = STEP_KEYS[key];
    if (step) this.#lookAt(this.#shown + step);
    return Boolean(step);
  }

  /** With both seats, it is the one to act. */
  get myColour() {
    const { view: game, session } = this.props;
    return [toAct(game), ...COLOURS].find((colour) => game[`${colour}_id`] === session.me);
  }

  get #shown() {
    return this.#lookingAt ?? this.props.view.moves.length;
  }

  /** @param {number} count */
  #lookAt(count) {
    this.#lookingAt = count < this.props.view.moves.length ? Math.max(count, 0) : undefined;
  }

  get #placesNow() {
    const game = this.props.view;
    const isWanted = !game.result && !hasFreeSeat(game) && this.myColour === toAct(game) && game.opening?.stones !== 0;
    return isWanted && this.#lookingAt === undefined;
  }

  /** @param {string} at */
  #place(at) {
    void this.send({ place: { ...this.atPosition, at } });
  }

  /** @param {string | undefined} aimed */
  #points(aimed) {
    const { view: game, update } = this.props;
    const stones = new Map(game.moves.slice(0, this.#shown).map((point, index) => [point, colourOf(index)]));
    const cellAt = (/** @type {number} */ row, /** @type {number} */ column) => {
      const point = pointAt(row, column, game.size);
      const press = (/** @type {boolean} */ byTouch) => {
        if (!this.myColour || game.result) return;
        if (this.#lookingAt !== undefined) this.#lookingAt = undefined;
        // A finger is wider than a phone's point, so its first touch only aims.
        else if (byTouch && this.#placesNow && point !== aimed && !stones.has(point))
          this.#aim = { point, position: update.position };
        else this.#place(point);
      };
      const name = t(POINT_NAMES[stones.get(point) ?? "empty"], { point });
      return { name, note: game.forbidden.includes(point) && t("web.forbidden"), press };
    };
    const grid = component(ButtonGrid, {
      name: t("game.size"),
      rows: game.size,
      columns: game.size,
      cellAt,
      takesArrows: true,
    });
    return h("div", classes("points", { [`placing ${game.turn}`]: this.#placesNow }), grid);
  }

  /** @param {string | undefined} aimed */
  #status(aimed) {
    const game = this.props.view;
    const isMyMove = this.#placesNow && game.black_id !== game.white_id;
    const sentence = h(
      "p",
      classes("sentence", { urgent: isMyMove || game.result }),
      isMyMove ? t("game.your_move") : stateSentence(game),
    );
    const aside = () => {
      if (aimed) return button(t("web.place_at", { point: aimed }), () => this.#place(aimed), PRIMARY);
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
