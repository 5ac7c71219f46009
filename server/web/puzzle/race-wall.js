// A race on the wall. It shows no board but the goal, until the end.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redrawIn } from "../lib/redraw.js";
import { fitted } from "../ui/fit.js";
import { counters } from "../ui/tables.js";
import { goalFigure, placeholderBoard } from "./board.js";
import { lastStep, sideBySide, verdict } from "./replay.js";
import { countdown, raceSentence, raceTitle, standings, timeLeft } from "./standings.js";

const MOST_RACERS = 60;
const STEP_MS = 900;
/** How many steps' time the replay rests at its end, before it begins again. */
const REST = 5;

export const title = raceTitle;

/** @param {RoomProps<Wire.RaceView>} props */
export function thumbnail({ view: race }) {
  return [h("div", "board card", standings(race, { most: 6 })), h("p", "caption", raceTitle(race))];
}

/** @param {RoomProps<Wire.RaceView>} props */
export function layout({ update: { receivedAt }, view: race }) {
  return race.phase === "finished" && race.start ? debrief(race, race.start, receivedAt) : live(race, receivedAt);
}

/**
 * @param {Wire.RaceView} race
 * @param {number} at
 */
function live(race, at) {
  return {
    shape: "race",
    summary: h("div", "scoreboard card", counters([t("tiles.time_left"), timeLeft(race, at)])),
    board: race.start
      ? h(
          "div",
          {
            class: "leaders",
            afterRender: fitted,
            style: { "--columns": Math.ceil(Math.min(race.racers, MOST_RACERS) / 20) },
          },
          standings(race, { most: MOST_RACERS }),
        )
      : placeholderBoard(countdown(race, at)),
    panel: [h("p", "sentence urgent", raceSentence(race)), h("div", "goal", goalFigure(race.goal))],
  };
}

/**
 * @param {Wire.RaceView} race
 * @param {Wire.Board} start
 * @param {number} at
 */
function debrief(race, start, at) {
  const played = performance.now() - at;
  redrawIn(STEP_MS - (played % STEP_MS));
  return {
    shape: "debrief",
    summary: h("div", "state", h("p", "sentence urgent", raceSentence(race)), verdict(race)),
    board: sideBySide(race, start, Math.floor(played / STEP_MS) % (lastStep(race) + REST)),
    panel: standings(race, { most: 12 }),
  };
}
