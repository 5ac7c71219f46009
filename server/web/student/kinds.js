// The kinds of room. A kind's screen is fetched when the first such room is opened.

import { gomokuActivities } from "../gomoku/begin.js";
import { lazy } from "../lib/lazy.js";
import { kindOf } from "../lib/rooms.js";
import { t } from "../lib/words.js";
import { puzzleActivities } from "../puzzle/begin.js";
import { tourActivities } from "../tour/begin.js";

/** @type {Record<string, () => {default: new (visit: Visit) => RoomScreen} | undefined>} */
const SCREENS = {
  gomoku: lazy(() => import("../gomoku/screen.js")),
  race: lazy(() => import("../puzzle/race.js")),
  puzzle: lazy(() => import("../puzzle/alone.js")),
  search: lazy(() => import("../puzzle/search.js")),
  tour: lazy(() => import("../tour/screen.js")),
};

/** @param {Wire.View} view */
export function isKnown(view) {
  return kindOf(view) in SCREENS;
}

/**
 * @param {Visit} visit
 * @param {Seen} seen
 */
export function screenFor(visit, seen) {
  const module = SCREENS[kindOf(seen.view)]?.();
  return module && new module.default(visit);
}

/**
 * Whether the player plays in the room or leads it.
 * @param {Wire.View} view
 * @param {string | undefined} me
 */
export function takesPart({ gomoku, race, puzzle, search, tour }, me) {
  const racers = race?.standings.map(({ id }) => id) ?? [];
  const people = [gomoku?.black_id, gomoku?.white_id, ...racers, puzzle?.id, search?.leader, tour?.leader_id];
  return me !== undefined && people.includes(me);
}

/** @param {Visit} visit */
export function activities(visit) {
  return [
    { kind: "gomoku", heading: t("game.heading"), buttons: gomokuActivities(visit) },
    { kind: "puzzle", heading: t("tiles.heading"), buttons: puzzleActivities(visit) },
    { kind: "tour", heading: t("tour.heading"), buttons: tourActivities(visit) },
  ];
}
