// The forms that begin a race, a puzzle for one, and a search.

import { label, t } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { choice, openDialog, typed } from "../ui/dialog.js";

/** @type {Record<string, string>} */
export const ALGORITHMS = {
  bfs: "puzzle.bfs",
  "astar-misplaced": "puzzle.astar_misplaced",
  astar: "puzzle.astar_manhattan",
  idastar: "puzzle.idastar",
};

/** @param {string} algorithm */
export const algorithmName = (algorithm) => t(ALGORITHMS[algorithm] ?? algorithm);

/** @param {string} ranking */
export const rankingName = (ranking) => t(ranking === "moves" ? "race.by_moves" : "race.by_time");

/** @param {string} initial */
export const algorithmField = (initial) =>
  choice(t("tiles.algorithm"), Object.keys(ALGORITHMS), initial, algorithmName);

const sizeField = () => choice(t("game.size"), [3, 4], 3, (side) => `${side} × ${side}`);

function distanceField() {
  const name = (/** @type {number | null} */ count) => (count ? t("puzzle_room.moves", { count }) : t("web.usual"));
  return choice(t("web.puzzle.distance"), [null, 4, 8, 12, 16, 20, 24, 28], null, name);
}

/** A board that is dealt, unless one is typed. */
function boardFields() {
  const [size, distance] = [sizeField(), distanceField()];
  const start = typed(t("puzzle.start"), t("web.puzzle.start_help"));
  const read = () => (start.value.trim() ? { start: start.value } : { size: size.value, distance: distance.value });
  return { fields: [size, distance, start], read };
}

/** @param {Visit} visit */
export function puzzleActivities(visit) {
  /** @type {(key: string, setUp: () => {fields: Field<unknown>[], read: () => object}) => Child} */
  const activity = (key, setUp) =>
    button(t(key), () => {
      const { fields, read } = setUp();
      openDialog({
        title: t(key),
        action: label("game.start"),
        fields,
        submit: () => visit.tryToEnter("create", read()),
      });
    });
  return [
    activity("tiles.new_race", () => {
      const [size, distance] = [sizeField(), distanceField()];
      const ranking = choice(t("tiles.ranking"), ["time", "moves"], "time", rankingName);
      const limit = choice(t("tiles.limit"), [1, 2, 5, 10, 20], 5, (count) => t("tiles.minutes", { count }));
      const read = () => ({
        race: { size: size.value, distance: distance.value, ranking: ranking.value, limit_ms: limit.value * 60_000 },
      });
      return { fields: [size, distance, ranking, limit], read };
    }),
    activity("tiles.alone", () => {
      const { fields, read } = boardFields();
      return { fields, read: () => ({ puzzle: read() }) };
    }),
    activity("tiles.search", () => {
      const [{ fields, read }, algorithm] = [boardFields(), algorithmField("astar")];
      return {
        fields: [algorithm, ...fields],
        read: () => ({ search: { puzzle: read(), algorithm: algorithm.value } }),
      };
    }),
  ];
}
