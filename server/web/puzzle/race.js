// A race, from the gathering to the debrief.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, card, PRIMARY } from "../ui/controls.js";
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
  /** @type {PlayableBoard<Wire.RaceView>} */
  #board = new PlayableBoard(this, ({ phase, board, goal, standings }) => {
    const mine = standings.find(({ id }) => id === this.props.session.me);
    const isPlaying = phase === "running" && !mine?.solved && !mine?.resigned;
    return board && mine ? { goal, tiles: board, moves: mine.moves, isPlaying } : undefined;
  });
  #phase = this.props.view.phase;

  render() {
    const { phase, start } = this.props.view;
    // Whoever has scrolled down to the racers must see the board, the goal and the clock.
    if (phase !== this.#phase) scrollTo(0, 0);
    this.#phase = phase;
    return roomLayout(phase === "finished" && start ? this.#debrief(start) : this.#live());
  }

  /** @param {string} key */
  onKey(key) {
    if (this.#board.onKey(key)) return true;
    const step = this.props.update.finished && STEP_KEYS[key];
    if (step) this.#replay.go(this.#replay.step(lastStep(this.props.view)) + step);
    return Boolean(step);
  }

  get #mine() {
    return this.props.view.standings.find(({ id }) => id === this.props.session.me);
  }

  #live() {
    const { view: race, update, session } = this.props;
    const [mine, playing] = [this.#mine, this.#board.progress];
    const moves = playing?.moves ?? mine?.moves;
    const still = race.board ?? race.start;
    const sentence = mine?.rank
      ? t("web.race.you_solved", { rank: mine.rank })
      : playing
        ? t(this.allows("slide") ? "web.race.go" : "race.held")
        : raceSentence(race);
    return {
      shape: "puzzle",
      summary: h(
        "div",
        "scoreboard card",
        goalFigure(race.goal),
        counters([t("tiles.time_left"), timeLeft(race, update.receivedAt)], [t("tiles.moves"), moves ?? "–"]),
      ),
      board: playing
        ? this.#board.render(playing.tiles)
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
      this.send({ puzzle: { ...this.inRoom, action: { replay } } });
      scrollTo(0, 0);
    };
    return {
      shape: "debrief",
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
    const { next } = update;
    return h(
      "div",
      "actions",
      this.actionButton("start", "tiles.key.start", () => ({ start: inRoom }), PRIMARY),
      this.actionButton("join", "lobby.join", () => ({ join: inRoom }), PRIMARY),
      this.actionButton("resign", "tiles.key.give_up", () => ({ resign: inRoom }), {
        question: "tiles.confirm_give_up",
      }),
      this.#board.progress && arrowsSetting(),
      view.phase === "running" &&
        this.actionButton("close", "tiles.key.end", () => ({ close: inRoom }), { question: "tiles.confirm_end" }),
      this.actionButton("rematch", "tiles.key.rematch", () => ({ rematch: inRoom }), PRIMARY),
      next && button(t("web.next_room"), () => session.showRoom(next), PRIMARY),
    );
  }
}
