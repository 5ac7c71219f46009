// A race, from the gathering to the debrief.

import { h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { button, card, PRIMARY } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { STEP_KEYS } from "../ui/playback.js";
import { RoomScreen, roomLayout } from "../ui/room.js";
import { counters } from "../ui/tables.js";
import { goalFigure, placeholderBoard, tileBoard } from "./board.js";
import { arrowsSetting, PlayableBoard } from "./playable-board.js";
import { lastStep, Replay, sideBySide, verdict } from "./replay.js";
import { countdown, raceSentence, raceTitle, standings, timeLeft } from "./standings.js";

export const title = raceTitle;

/** @extends {RoomScreen<Wire.RaceView>} */
export class Screen extends RoomScreen {
  #replay = new Replay();
  #board = new PlayableBoard(this.props.session);

  render() {
    const { phase, start } = this.props.view;
    return roomLayout(phase === "finished" && start ? this.#debrief(start) : this.#live());
  }

  /** @param {string} key */
  onKey(key) {
    if (this.#hostBoard) return this.#board.onKey(key, this.#hostBoard);
    const step = this.props.update.finished && STEP_KEYS[key];
    if (step) this.#replay.go(this.#replay.step(lastStep(this.props.view)) + step);
    return Boolean(step);
  }

  get #mine() {
    return this.props.view.standings.find(({ id }) => id === this.props.session.me);
  }

  /** The user's board, while they are still racing. */
  get #hostBoard() {
    const [{ phase, board, goal }, mine] = [this.props.view, this.#mine];
    if (phase !== "running" || !board || !mine || mine.solved || mine.resigned) return undefined;
    return { ...this.inRoom, goal, tiles: board, moves: mine.moves };
  }

  #live() {
    const { view: race, update, session } = this.props;
    const [mine, hostBoard] = [this.#mine, this.#hostBoard];
    const moves = hostBoard ? this.#board.progress(hostBoard).moves : mine?.moves;
    const still = race.board ?? race.start;
    const sentence = mine?.rank
      ? t("web.race.you_solved", { rank: mine.rank })
      : hostBoard
        ? t("web.race.go")
        : raceSentence(race);
    return {
      summary: h(
        "div",
        "scoreboard card",
        goalFigure(race.goal),
        counters([t("tiles.time_left"), timeLeft(race, update.receivedAt)], [t("tiles.moves"), moves ?? "–"]),
      ),
      board: hostBoard
        ? this.#board.render(hostBoard)
        : still
          ? tileBoard(still, { solved: Boolean(mine?.solved) })
          : placeholderBoard(h("p", { role: "status" }, countdown(race, update.receivedAt))),
      panel: [
        h("p", { class: "sentence urgent", role: "status" }, sentence),
        this.#buttons(),
        card(t("web.standings"), standings(race, { marked: session.me })),
      ],
    };
  }

  /** @param {Wire.Board} start */
  #debrief(start) {
    const race = this.props.view;
    const last = lastStep(race);
    const open = (/** @type {string} */ replay) => {
      this.#replay.go(0);
      return this.send({ puzzle: { ...this.inRoom, action: { replay } } });
    };
    return {
      summary: h(
        "div",
        { class: "state", role: "status" },
        h("p", "sentence urgent", raceSentence(race)),
        verdict(race),
      ),
      board: sideBySide(race, start, this.#replay.step(last)),
      panel: [
        this.#replay.controls(last),
        this.#buttons(),
        card(
          t("web.standings"),
          standings(race, { marked: race.attempt?.id, open }),
          h("small", {}, t("web.race.pick")),
        ),
      ],
    };
  }

  #buttons() {
    const { inRoom } = this;
    const { session, update, view } = this.props;
    const [{ next, assigned }, { phase, leader, standings }] = [update, view];
    const send = (/** @type {Wire.Command} */ command) => () => this.send(command);
    const leads = leader === session.me;
    const standsIn = !assigned && this.#mine && standings.some(({ id, away }) => id === leader && away);
    return h(
      "div",
      "actions",
      phase === "waiting" && leads && button(label("tiles.key.start"), send({ start: inRoom }), PRIMARY),
      phase === "waiting" && !this.#mine && button(label("lobby.join"), send({ join: inRoom }), PRIMARY),
      this.#hostBoard && [
        button(label("tiles.key.give_up"), () => confirm(this, t("tiles.confirm_give_up"), send({ resign: inRoom }))),
        arrowsSetting(),
      ],
      phase === "running" &&
        leads &&
        button(label("tiles.key.end"), () => confirm(this, t("tiles.confirm_end"), send({ close: inRoom }))),
      phase === "finished" &&
        !next &&
        (leads || standsIn) &&
        button(label("tiles.key.rematch"), send({ rematch: inRoom }), PRIMARY),
      next && button(t("web.next_room"), () => session.showRoom(next), PRIMARY),
    );
  }
}
