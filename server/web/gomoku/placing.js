// Placing a stone with the mouse, a finger or the keyboard.

import { classes, component, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ButtonGrid } from "../ui/button-grid.js";
import { button, PRIMARY } from "../ui/controls.js";
import { pointAt } from "./board.js";
import { colourOf } from "./text.js";

/** @type {Record<Wire.Colour | "empty", SentenceKey<"point">>} */
const POINT_NAMES = { empty: "web.point.empty", black: "web.point.black", white: "web.point.white" };
const NO_AIM = { point: "", position: -1 };

/** @typedef {import("../ui/room.js").RoomScreen<Wire.Stones & {forbidden: string[]}>} BoardScreen */

export class StonePlacer {
  /** The point that a first touch chose, and on which position. */
  #aim = NO_AIM;

  /**
   * @param {BoardScreen} screen
   * @param {() => boolean} placesNow
   */
  constructor(screen, placesNow) {
    this.screen = screen;
    this.placesNow = placesNow;
  }

  get aimed() {
    return this.#aim.position === this.screen.props.update.position && this.placesNow() ? this.#aim.point : undefined;
  }

  /**
   * Returns false for a touch at a time when no stone can be placed.
   * @param {string} point
   * @param {boolean} byTouch
   */
  press(point, byTouch) {
    const { update, view } = this.screen.props;
    if (!byTouch || point === this.aimed || view.moves.includes(point)) this.place(point);
    // A finger is wider than a phone's point, so its first touch only aims.
    else if (this.placesNow()) this.#aim = { point, position: update.position };
    else return false;
    return true;
  }

  /** @param {string} at */
  place(at) {
    const { update, view, session } = this.screen.props;
    const { room, position } = update;
    // Until the host answers, the stone is drawn as an aimed one is.
    const aim = { point: at, position };
    if (this.placesNow() && !view.moves.includes(at)) this.#aim = aim;
    this.screen.queue.add(async () => {
      const wasPlaced = await session.send({ place: { room, position, at } });
      if (!wasPlaced && this.#aim === aim) this.#aim = NO_AIM;
      return wasPlaced;
    });
  }

  /** It does what a second touch would. */
  confirmButton() {
    const point = this.aimed;
    if (!point || this.screen.queue.length > 0) return undefined;
    return button(t("web.place_at", { point }), () => this.place(point), PRIMARY);
  }

  /**
   * The buttons over the board's points.
   * @param {number} shown How many moves are on the board.
   * @param {(point: string, byTouch: boolean) => unknown} press
   */
  points(shown, press) {
    const { size, moves, forbidden } = this.screen.props.view;
    const stones = new Map(moves.slice(0, shown).map((point, index) => [point, colourOf(index)]));
    const cellAt = (/** @type {number} */ row, /** @type {number} */ column) => {
      const point = pointAt(row, column, size);
      return {
        name: t(POINT_NAMES[stones.get(point) ?? "empty"], { point }),
        note: forbidden.includes(point) && t("web.forbidden"),
        press: (/** @type {boolean} */ byTouch) => press(point, byTouch),
      };
    };
    const grid = component(ButtonGrid, { name: t("game.size"), rows: size, columns: size, cellAt, takesArrows: true });
    return h("div", classes("points", { [`placing ${colourOf(moves.length)}`]: this.placesNow() }), grid);
  }
}
