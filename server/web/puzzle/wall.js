// Races, puzzles and searches on the wall. It shows no board of a race but the goal, until the end.

import { h } from "../lib/dom.js";
import { redrawIn } from "../lib/frame.js";
import { t } from "../lib/words.js";
import { figures } from "../ui/room.js";
import { puzzleLayout } from "./alone.js";
import { lastStep, sideBySide, verdict } from "./debrief.js";
import { searchLayout } from "./search.js";
import { countdown, raceSentence, raceTitle, standings, timeLeft } from "./standings.js";
import { emptyTray, goalFigure } from "./tiles.js";

const STEP_MS = 900;
/** How many steps' time the replay rests at its end, before it begins again. */
const REST = 5;

/** @param {Seen} seen */
export function tile(seen) {
  const { race } = seen.view;
  const { title, picture } = stage(seen);
  const leaders = race && h("div", "board card", standings(race, { most: 6 }));
  return [leaders ?? picture, h("p", "caption", title)];
}

/**
 * @param {Seen} seen
 * @returns {Layout}
 */
export function stage({ view: { race, puzzle, search }, at }) {
  if (race)
    return {
      title: raceTitle(race),
      ...(race.phase === "finished" && race.start ? debrief(race, race.start, at) : live(race, at)),
    };
  return search ? searchLayout(search) : puzzleLayout(/** @type {Wire.Puzzle} */ (puzzle));
}

/**
 * @param {Wire.Race} race
 * @param {number} at
 */
function live(race, at) {
  return {
    above: h("div", "scoreboard card", figures([t("tiles.time_left"), timeLeft(race, at)])),
    picture: race.start ? h("div", "leaders", standings(race, { most: 10 })) : emptyTray(countdown(race, at)),
    panel: [h("p", "sentence urgent", raceSentence(race)), h("div", "goal", goalFigure(race.goal))],
  };
}

/**
 * @param {Wire.Race} race
 * @param {Wire.Tiles} start
 * @param {number} at
 */
function debrief(race, start, at) {
  const played = performance.now() - at;
  redrawIn(STEP_MS - (played % STEP_MS));
  return {
    above: h("div", "state", h("p", "sentence urgent", raceSentence(race)), verdict(race)),
    picture: sideBySide(race, start, Math.floor(played / STEP_MS) % (lastStep(race) + REST)),
    panel: standings(race, { most: 9 }),
  };
}
