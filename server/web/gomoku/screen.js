// A gomoku room, for its players and its watchers.

import { classes, h } from "../lib/dom.js";
import { inLanguage, label, t } from "../lib/i18n.js";
import { button } from "../ui/controls.js";
import { STEP_KEYS, stepper } from "../ui/playback.js";
import { RoomScreen, roomLayout } from "../ui/room.js";
import { showToast } from "../ui/toast.js";
import { gameButtons, question } from "./actions.js";
import { analysisCard } from "./analysis.js";
import { board } from "./board.js";
import { commentaryLines, threatsIn } from "./commentary.js";
import { moveList, moveLog } from "./moves.js";
import { StonePlacer } from "./placing.js";
import { players } from "./players.js";
import {
  colourName,
  colourPlayedBy,
  hasFreeSeat,
  occupantName,
  otherThan,
  settingsName,
  stateSentence,
  toAct,
} from "./text.js";

export const title = settingsName;

/** @extends {RoomScreen<Wire.GameView>} */
export class Screen extends RoomScreen {
  /** How many moves are shown while looking back. @type {number | undefined} */
  #lookingAt;
  #placer = new StonePlacer(this, () => this.#placesNow);
  #numbered = false;
  /** The number of stones at the last view in which Swap2's colours were not yet chosen. */
  #stonesAtChoice = -Infinity;

  render() {
    const { update, view: game, session } = this.props;
    if (this.#shown >= game.moves.length) this.#lookingAt = undefined;
    if (game.opening) this.#stonesAtChoice = game.moves.length;
    const shown = this.#shown;
    const isPresent = shown === game.moves.length;
    const number = () => (this.#numbered = !this.#numbered);
    const numbers = button(label("game.key.numbers"), number, { "aria-pressed": this.#numbered });
    const lookAt = (/** @type {number} */ count) => this.#lookAt(count);
    return roomLayout({
      shape: "gomoku",
      summary: players(game, update.receivedAt, session.me),
      board: board(update.room, game, {
        shown,
        numberedFrom: this.#numbered ? 0 : undefined,
        aimed: this.#placer.aimed,
        threats: isPresent ? threatsIn(game) : undefined,
        overlay: this.#placer.points(shown, (point, byTouch) => this.#press(point, byTouch)),
      }),
      panel: [
        moveLog(game.moves),
        h("div", { class: "state", role: "status" }, this.#status(), question(this)),
        isPresent && commentaryLines(game),
        h(
          "div",
          "replay heading",
          stepper(shown, game.moves.length, lookAt, { step: (by) => lookAt(this.#shown + by) }),
          numbers,
        ),
        gameButtons(this, shown),
        analysisCard(game, shown),
        moveList(game, shown, lookAt),
      ],
    });
  }

  /** @param {string} key */
  onKey(key) {
    const step = STEP_KEYS[key];
    if (step) this.#lookAt(this.#shown + step);
    return Boolean(step);
  }

  get myColour() {
    return colourPlayedBy(this.props.view, this.props.session.me);
  }

  get #shown() {
    return this.#lookingAt ?? this.props.view.moves.length;
  }

  /** @param {number} count */
  #lookAt(count) {
    this.#lookingAt = count < this.props.view.moves.length ? Math.max(count, 0) : undefined;
  }

  get #placesNow() {
    return this.allows("place") && this.#lookingAt === undefined;
  }

  /**
   * @param {string} point
   * @param {boolean} byTouch
   */
  #press(point, byTouch) {
    if (!this.myColour || this.props.view.result) return;
    if (this.#lookingAt !== undefined) this.#lookingAt = undefined;
    else if (!this.#placer.press(point, byTouch)) showToast(this.#sentence() ?? "");
  }

  #sentence() {
    const { view: game, session } = this.props;
    if (game.result) return stateSentence(game);
    if (session.hall.paused) return t("game.paused");
    if (game.invited_id === session.me) return t("web.your_choice");
    const isMyTurn = !hasFreeSeat(game) && this.myColour === toAct(game) && game.black_id !== game.white_id;
    if (!isMyTurn) return stateSentence(game);
    if (game.opening?.stones)
      return t("game.swap2_place", { count: game.opening.stones, colour: colourName(game.turn) });
    return t(game.opening ? "web.your_choice" : this.allows("place") ? "game.your_move" : "game.paused");
  }

  /** The one most useful thing to add to the sentence. */
  #detail() {
    const [game, mine] = [this.props.view, this.myColour];
    if (this.#lookingAt !== undefined)
      return t("game.looking_back", { shown: this.#lookingAt, moves: game.moves.length });
    if (!mine) return undefined;
    const name = occupantName(game, otherThan(mine));
    if (game.declined?.by === mine) return t("game.declined_by", { name });
    if (game.result) return inLanguage(game.suggestion?.sentence);
    if (!game.opening && game.moves.length <= this.#stonesAtChoice + 2) {
      return t("game.swap2_settled", { mine: colourName(mine), name, theirs: colourName(otherThan(mine)) });
    }
    if (game.hint) return t("game.hint", { point: game.hint });
    const how = matchMedia("(pointer: coarse)").matches ? "web.how_to_touch" : "web.how_to_click";
    return this.#placesNow && game.moves.length < 2 && !game.opening && !hasFreeSeat(game) ? t(how) : undefined;
  }

  #status() {
    const isUrgent = this.props.view.result || (this.#placesNow && !hasFreeSeat(this.props.view));
    return h(
      "div",
      "status",
      h("p", classes("sentence", { urgent: isUrgent }), this.#sentence()),
      this.#placer.confirmButton() ?? h("small", {}, this.#detail()),
    );
  }
}
