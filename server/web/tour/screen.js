// A tour room. Its leader steps it, and a watcher follows or looks back along the path.

import { h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { button, PRIMARY } from "../ui/controls.js";
import { paceControls, STEP_KEYS, stepper } from "../ui/playback.js";
import { RoomScreen, roomLayout } from "../ui/room.js";
import { board, MOST_NUMBERED } from "./board.js";
import { openTourForm } from "./forms.js";
import { details, scoreboard, tourStatus, tourTitle } from "./panel.js";

const SPEEDS = [10, 30, 100, 250, 500, 1000, 2000];
/** Seeking goes to this step, or to the end if that comes first. */
const THE_END = 20_000_000;

export const title = tourTitle;

/** @extends {RoomScreen<Wire.TourView>} */
export class Screen extends RoomScreen {
  /** How many squares a watcher sees while looking back. @type {number | undefined} */
  #lookingAt;
  #closeUp = false;

  render() {
    const tour = this.props.view;
    if (this.#lookingAt !== undefined && this.#lookingAt >= tour.step) this.#lookingAt = undefined;
    const isLarge = Math.max(tour.rows, tour.cols) > MOST_NUMBERED;
    const zoom = () => (this.#closeUp = !this.#closeUp);
    const closeUp = isLarge && button(t("web.tour.close_up"), zoom, { "aria-pressed": this.#closeUp });
    const controls = this.#leads ? this.#leaderControls() : this.#watcherControls();
    return roomLayout({
      summary: scoreboard(tour),
      board: board(this.props, { shown: this.#lookingAt, closeUp: isLarge && this.#closeUp, choose: this.#onSquare() }),
      panel: [tourStatus(tour), controls, h("div", "actions", closeUp), details(tour)],
    });
  }

  /** @param {string} key */
  onKey(key) {
    const step = STEP_KEYS[key];
    if (!step) return false;
    if (this.#leads) void this.send(step > 0 ? { step: this.inRoom } : { undo: this.atPosition });
    else this.#lookingAt = Math.max(1, (this.#lookingAt ?? this.props.view.step) + step);
    return true;
  }

  get #leads() {
    const { update, view, session } = this.props;
    return !update.finished && view.leader_id === session.me;
  }

  /** @param {Wire.TourAction} action */
  #ask(action) {
    return this.send({ tour: { ...this.inRoom, action } });
  }

  /**
   * What a click on a marked square does.
   * @returns {((square: Wire.Square) => unknown) | undefined}
   */
  #onSquare() {
    const { showing, settings } = this.props.view;
    if (!this.#leads) return undefined;
    if (showing === "stuck")
      return (start) => this.#ask({ set: { ...settings, start, algorithm: "warnsdorff", by_hand: false } });
    return settings.by_hand ? (leap) => this.#ask({ leap }) : undefined;
  }

  #watcherControls() {
    const { step, leader } = this.props.view;
    const back = button(t("web.tour.follow"), () => (this.#lookingAt = undefined), PRIMARY);
    return h(
      "div",
      "heading",
      stepper(this.#lookingAt ?? step, step, (to) => (this.#lookingAt = to), 1),
      this.#lookingAt === undefined ? h("small", {}, t("web.led_by", { name: leader })) : back,
    );
  }

  #leaderControls() {
    const { inRoom, atPosition } = this;
    const { session, view: tour } = this.props;
    const { settings, progress, showing } = tour;
    const send = (/** @type {Wire.Command} */ command) => () => this.send(command);
    const show = (/** @type {SentenceKey} */ key, /** @type {Wire.Showing} */ what) =>
      button(t(key), () => this.#ask({ show: showing === what ? "board" : what }), {
        "aria-pressed": showing === what,
      });
    const change = () =>
      openTourForm(this, settings, (set) => session.tryToEnter({ tour: { ...inRoom, action: { set } } }));
    const leaps = progress.stack[0]?.candidates.map(({ square }) =>
      button(`${square}`, () => this.#ask({ leap: square }), PRIMARY),
    );
    const byHand = [
      leaps,
      button(label("tiles.key.undo"), send({ undo: atPosition })),
      button(label("game.key.hint"), send({ hint: inRoom })),
    ];
    const seek = stepper(progress.at, progress.event === "found" ? progress.at : THE_END, (seek) =>
      this.#ask({ seek }),
    );
    return [
      settings.by_hand ? h("div", "leaps actions", byHand) : [paceControls(this, tour, SPEEDS), seek],
      h(
        "div",
        "more actions",
        button(label("tour.key.new_start"), send({ new_start: inRoom })),
        button(label("game.change"), change),
        show("web.tour.compare", "comparison"),
        show("web.tour.show_stuck", "stuck"),
      ),
    ];
  }
}
