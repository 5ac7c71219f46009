// A race, from the gathering to the debrief.

import { h } from "../lib/dom.js";
import { label, t } from "../lib/words.js";
import { button, card, PRIMARY } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { figures } from "../ui/room.js";
import { STEP_KEYS } from "../ui/transport.js";
import { lastStep, Replay, sideBySide, verdict } from "./debrief.js";
import { arrowsSetting, Slider } from "./slider.js";
import { countdown, raceSentence, raceTitle, standings, timeLeft } from "./standings.js";
import { emptyTray, goalFigure, tray } from "./tiles.js";

/** @param {Seen} seen */
const raceIn = (seen) => /** @type {Wire.Race} */ (seen.view.race);

export default class RaceScreen {
  #replay = new Replay();

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.slider = new Slider(visit);
  }

  /** @param {Seen} seen */
  draw(seen) {
    const race = raceIn(seen);
    const parts = race.phase === "finished" && race.start ? this.#debrief(seen, race.start) : this.#live(seen);
    return { title: raceTitle(race), ...parts };
  }

  /**
   * @param {string} key
   * @param {Seen} seen
   */
  press(key, seen) {
    const held = this.#held(seen);
    if (held) return this.slider.press(key, held);
    const step = seen.finished && STEP_KEYS[key];
    if (step) this.#replay.go(this.#replay.step(lastStep(raceIn(seen))) + step);
    return Boolean(step);
  }

  /** @param {Seen} seen */
  #mine(seen) {
    return raceIn(seen).standings.find(({ id }) => id === this.visit.me);
  }

  /**
   * The user's board, while they are still racing.
   * @param {Seen} seen
   */
  #held(seen) {
    const [{ phase, board, goal }, mine] = [raceIn(seen), this.#mine(seen)];
    if (phase !== "running" || !board || !mine || mine.solved || mine.resigned) return undefined;
    return { room: seen.room, goal, tiles: board, moves: mine.moves };
  }

  /** @param {Seen} seen */
  #live(seen) {
    const [race, mine, held] = [raceIn(seen), this.#mine(seen), this.#held(seen)];
    const moves = held ? this.slider.progress(held).moves : mine?.moves;
    const still = race.board ?? race.start;
    const sentence = mine?.rank
      ? t("web.race.you_solved", { rank: mine.rank })
      : held
        ? t("web.race.go")
        : raceSentence(race);
    return {
      above: h(
        "div",
        "scoreboard card",
        goalFigure(race.goal),
        figures([t("tiles.time_left"), timeLeft(race, seen.at)], [t("tiles.moves"), moves ?? "–"]),
      ),
      picture: held
        ? this.slider.draw(held)
        : still
          ? tray(still, { solved: Boolean(mine?.solved) })
          : emptyTray(h("p", { role: "status" }, countdown(race, seen.at))),
      panel: [
        h("p", { class: "sentence urgent", role: "status" }, sentence),
        this.#actions(seen),
        card(t("web.standings"), standings(race, { marked: this.visit.me })),
      ],
    };
  }

  /**
   * @param {Seen} seen
   * @param {Wire.Tiles} start
   */
  #debrief(seen, start) {
    const race = raceIn(seen);
    const last = lastStep(race);
    const open = (/** @type {string} */ replay) => {
      this.#replay.go(0);
      return this.visit.send("puzzle", { room: seen.room, action: { replay } });
    };
    return {
      above: h("div", { class: "state", role: "status" }, h("p", "sentence urgent", raceSentence(race)), verdict(race)),
      picture: sideBySide(race, start, this.#replay.step(last)),
      panel: [
        this.#replay.controls(last),
        this.#actions(seen),
        card(
          t("web.standings"),
          standings(race, { marked: race.attempt?.id, open }),
          h("small", {}, t("web.race.pick")),
        ),
      ],
    };
  }

  /** @param {Seen} seen */
  #actions(seen) {
    const { visit } = this;
    const [{ room, next, assigned }, { phase, leader, standings }] = [seen, raceIn(seen)];
    const send = (/** @type {string} */ command) => () => visit.send(command, { room });
    const leads = leader === visit.me;
    const standsIn = !assigned && this.#mine(seen) && standings.some(({ id, away }) => id === leader && away);
    return h(
      "div",
      "actions",
      phase === "waiting" && leads && button(label("tiles.key.start"), send("start"), PRIMARY),
      phase === "waiting" && !this.#mine(seen) && button(label("lobby.join"), send("join"), PRIMARY),
      this.#held(seen) && [
        button(label("tiles.key.give_up"), () => confirm(t("tiles.confirm_give_up"), send("resign"))),
        arrowsSetting(),
      ],
      phase === "running" &&
        leads &&
        button(label("tiles.key.end"), () => confirm(t("tiles.confirm_end"), send("close"))),
      phase === "finished" &&
        !next &&
        (leads || standsIn) &&
        button(label("tiles.key.rematch"), send("rematch"), PRIMARY),
      next && button(t("web.next_room"), () => visit.go(`room/${next}`), PRIMARY),
    );
  }
}
