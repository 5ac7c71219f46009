// A tour room. Its leader steps it, and a watcher follows or looks back along the path.

import { h } from "../lib/dom.js";
import { label, t } from "../lib/words.js";
import { button, PRIMARY } from "../ui/controls.js";
import { paceControls, STEP_KEYS, stepper } from "../ui/transport.js";
import { setUp } from "./begin.js";
import { board, MOST_NUMBERED } from "./board.js";
import { counters, state, tourTitle, workings } from "./panel.js";

const SPEEDS = [10, 30, 100, 250, 500, 1000, 2000];
/** Seeking goes to this step, or to the end if that comes first. */
const THE_END = 20_000_000;

/** @param {Seen} seen */
const tourIn = (seen) => /** @type {Wire.Tour} */ (seen.view.tour);

export default class TourScreen {
  /** How many squares a watcher sees while looking back. @type {number | undefined} */
  #lookingAt;
  #closeUp = false;

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
  }

  /** @param {Seen} seen */
  draw(seen) {
    const tour = tourIn(seen);
    if (this.#lookingAt !== undefined && this.#lookingAt >= tour.step) this.#lookingAt = undefined;
    const isLarge = Math.max(tour.rows, tour.cols) > MOST_NUMBERED;
    const zoom = () => (this.#closeUp = !this.#closeUp);
    const closeUp = isLarge && button(t("web.tour.close_up"), zoom, { "aria-pressed": this.#closeUp });
    const controls = this.#leads(seen) ? this.#leading(seen) : this.#following(tour);
    return {
      title: tourTitle(tour),
      above: counters(tour),
      picture: board(seen, { shown: this.#lookingAt, closeUp: isLarge && this.#closeUp, choose: this.#chooser(seen) }),
      panel: [state(tour), controls, h("div", "actions", closeUp), workings(tour)],
    };
  }

  /**
   * @param {string} key
   * @param {Seen} seen
   */
  press(key, seen) {
    const [step, { room, position }] = [STEP_KEYS[key], seen];
    if (!step) return false;
    if (this.#leads(seen)) void this.visit.send(step > 0 ? "step" : "undo", { room, position });
    else this.#lookingAt = Math.max(1, (this.#lookingAt ?? tourIn(seen).step) + step);
    return true;
  }

  /** @param {Seen} seen */
  #leads(seen) {
    return !seen.finished && tourIn(seen).leader_id === this.visit.me;
  }

  /**
   * @param {Seen} seen
   * @param {object | string} action
   */
  #ask({ room }, action) {
    return this.visit.send("tour", { room, action });
  }

  /**
   * What a click on a marked square does.
   * @param {Seen} seen
   * @returns {((square: Wire.Square) => unknown) | undefined}
   */
  #chooser(seen) {
    const { showing, settings } = tourIn(seen);
    if (!this.#leads(seen)) return undefined;
    if (showing === "stuck")
      return (start) => this.#ask(seen, { set: { ...settings, start, algorithm: "warnsdorff", by_hand: false } });
    return settings.by_hand ? (leap) => this.#ask(seen, { leap }) : undefined;
  }

  /** @param {Wire.Tour} tour */
  #following({ step, leader }) {
    const back = button(t("web.tour.follow"), () => (this.#lookingAt = undefined), PRIMARY);
    return h(
      "div",
      "heading",
      stepper(this.#lookingAt ?? step, step, (to) => (this.#lookingAt = to), 1),
      this.#lookingAt === undefined ? h("small", {}, t("web.led_by", { name: leader })) : back,
    );
  }

  /** @param {Seen} seen */
  #leading(seen) {
    const [tour, { room, position }] = [tourIn(seen), seen];
    const { settings, progress, showing } = tour;
    const send = (/** @type {string} */ command) => () => this.visit.send(command, { room, position });
    const exhibit = (/** @type {string} */ key, /** @type {string} */ what) =>
      button(t(key), () => this.#ask(seen, { show: showing === what ? "board" : what }), {
        "aria-pressed": showing === what,
      });
    const change = () => setUp(settings, (set) => this.visit.tryToEnter("tour", { room, action: { set } }));
    const leaps = progress.stack[0]?.candidates.map(({ square }) =>
      button(`${square}`, () => this.#ask(seen, { leap: square }), PRIMARY),
    );
    const byHand = [leaps, button(label("tiles.key.undo"), send("undo")), button(label("game.key.hint"), send("hint"))];
    const seek = stepper(progress.at, progress.event === "found" ? progress.at : THE_END, (seek) =>
      this.#ask(seen, { seek }),
    );
    return [
      settings.by_hand ? h("div", "leaps actions", byHand) : [paceControls(this.visit, room, tour, SPEEDS), seek],
      h(
        "div",
        "more actions",
        button(label("tour.key.new_start"), send("new_start")),
        button(label("game.change"), change),
        exhibit("web.tour.compare", "comparison"),
        exhibit("web.tour.show_stuck", "stuck"),
      ),
    ];
  }
}
