// Rooms on the wall: one alone, or all of them in a grid.

import { classes, h } from "../lib/dom.js";
import { redraw } from "../lib/frame.js";
import { lazy } from "../lib/lazy.js";
import { kindOf } from "../lib/rooms.js";
import { t } from "../lib/words.js";
import { range } from "../ui/grid.js";
import { table } from "../ui/room.js";

/** A tile's height over its width: a square board, and two names under it. */
const TILE_SHAPE = 1.3;
const MOST_STANDINGS = 12;

const puzzle = lazy(() => import("../puzzle/wall.js"));
/** @type {Record<string, () => {tile: (seen: Seen) => Child, stage: (seen: Seen) => Layout} | undefined>} */
const KINDS = {
  gomoku: lazy(() => import("../gomoku/wall.js")),
  race: puzzle,
  puzzle,
  search: puzzle,
  tour: lazy(() => import("../tour/wall.js")),
};

/** @param {Seen} seen */
export function stage(seen) {
  return KINDS[kindOf(seen.view)]?.()?.stage(seen);
}

let space = { width: 0, height: 0 };
const measurer = new ResizeObserver(([entry]) => {
  space = entry?.contentRect ?? space;
  redraw();
});

/**
 * The tiles are as large as will fit.
 * @param {Seen[]} rooms
 */
export function grid(rooms) {
  const widthIn = (/** @type {number} */ columns) =>
    Math.min(space.width / columns, space.height / Math.ceil(rooms.length / columns) / TILE_SHAPE);
  const width = Math.floor(Math.max(...range(rooms.length).map((index) => widthIn(index + 1))));
  const tile = (/** @type {Seen} */ seen) =>
    h(
      "li",
      { key: seen.room, class: classes("game", { over: seen.finished }) },
      KINDS[kindOf(seen.view)]?.()?.tile(seen),
    );
  const after = (/** @type {HTMLElement} */ list) => measurer.observe(list);
  return h("ul", { class: "games", style: { "--tile": `${width}px` }, after }, rooms.map(tile));
}

/** @param {Wire.Tournament} tournament */
export function standings({ round, rounds, finished, standings }) {
  const rows = standings.slice(0, MOST_STANDINGS).map(({ player, rank, name, half_points }) => ({
    key: player,
    cells: [h("span", classes("rank", { [`place-${rank}`]: half_points > 0 }), rank), name, half_points / 2],
  }));
  return h(
    "aside",
    "card tournament",
    h("h2", {}, finished ? t("web.final_standings") : t("tournament.round", { round, rounds })),
    table(["", t("join.name"), t("tournament.points")], rows),
  );
}
