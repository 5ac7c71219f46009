// A knight's tour on the wall.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { board } from "./board.js";
import { counters, state, tourTitle, workings } from "./panel.js";

/** @param {Seen} seen */
export function tile(seen) {
  return [board(seen, { small: true }), h("p", "caption", t("tour.led_by", { name: seen.view.tour?.leader ?? "" }))];
}

/** @param {Seen} seen */
export function stage(seen) {
  const tour = /** @type {Wire.Tour} */ (seen.view.tour);
  return {
    title: tourTitle(tour),
    above: counters(tour),
    picture: board(seen, {}),
    panel: [state(tour), workings(tour)],
  };
}
