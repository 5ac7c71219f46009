// A tour, put into words and figures.

import { h } from "../lib/dom.js";
import { grouped, label, t } from "../lib/words.js";
import { card } from "../ui/controls.js";
import { figures, table } from "../ui/room.js";
import { moverName, moverOf } from "./begin.js";

const FRAMES_SHOWN = 5;
/** @type {Record<string, string>} */
const NO_TOUR = {
  one_line: "tour.none.one_line",
  two_lines: "tour.none.two_lines",
  lonely_centre: "tour.none.lonely_centre",
  colouring: "tour.none.colouring",
  odd_area: "tour.none.odd_area",
  four_lines: "tour.none.four_lines",
  small_board: "tour.none.small_board",
  small_case: "tour.none.small_case",
};
/** @type {Record<string, string>} */
const HINTS = {
  sure: "tour.hint.sure",
  guess: "tour.hint.guess",
  hopeless: "tour.hint.hopeless",
  finished: "tour.hint.finished",
};
/** @type {Record<string, string>} */
const EVENTS = {
  dead_end: "web.tour.dead_end",
  backtracked: "web.tour.backtracked",
  found: "tour.hint.finished",
  exhausted: "tour.event.exhausted",
  gave_up: "tour.budget_spent",
};
/** @type {Record<string, string>} */
const OUTCOMES = { found: "tour.compare.found", exhausted: "tour.compare.no_tour" };

/**
 * A variant on the wire is its name, or an object with its name as the only key.
 * @template T
 * @param {string | Record<string, T>} variant
 * @returns {[string, T?]}
 */
function unpack(variant) {
  return typeof variant === "string" ? [variant] : (Object.entries(variant)[0] ?? [""]);
}

/** @param {Wire.Tour} tour */
export function tourTitle({ rows, cols, start, settings }) {
  const board = t("tour.board_from", { size: `${rows}x${cols}`, start: `${start}` });
  return [board, ...(settings.closed ? [t("tour.closed")] : []), moverName(moverOf(settings))].join(" · ");
}

/** @param {Wire.Tour} tour */
function sentence({ progress, current, seeking, showing }) {
  if (showing === "stuck") return t("web.tour.stuck");
  if (seeking !== null) return t("web.tour.seeking", { step: grouped(seeking) });
  return t(EVENTS[progress.event] ?? "web.tour.at", { square: `${current}`, steps: grouped(progress.at) });
}

/** @param {Wire.Tour} tour */
export function state(tour) {
  const [why, counts] = unpack(tour.no_tour ?? "");
  const [hint, square] = unpack(tour.hint ?? "");
  const [noTour, advice] = [NO_TOUR[why], HINTS[hint]];
  return h(
    "div",
    // A running tour would flood a screen reader.
    { class: "state", "aria-live": tour.paused ? "polite" : "off" },
    h("p", "sentence urgent", sentence(tour)),
    noTour && h("p", "wrong", t(noTour, counts)),
    advice && h("p", {}, t(advice, { square: `${square}` })),
  );
}

/** @param {Wire.Tour} tour */
const isSearch = ({ settings }) => !settings.by_hand && settings.algorithm !== "linear";

/** @param {Wire.Tour} tour */
export function counters(tour) {
  const { dead_ends, backtracks } = tour.progress.counters;
  /** @type {[string, string][]} */
  const work = [
    [label("tour.count.dead_ends"), grouped(dead_ends)],
    [label("tour.count.backtracks"), grouped(backtracks)],
  ];
  const squares = [grouped(tour.step), h("small", {}, ` / ${grouped(tour.rows * tour.cols)}`)];
  return h("div", "scoreboard card", figures([t("web.tour.squares"), squares], ...(isSearch(tour) ? work : [])));
}

/**
 * The comparison while the leader shows it, and otherwise the top of the stack.
 * @param {Wire.Tour} tour
 */
export function workings(tour) {
  if (tour.showing === "comparison") {
    const rows = tour.comparison.map(({ algorithm, outcome, counters }) => ({
      marked: algorithm === tour.settings.algorithm,
      cells: [moverName(algorithm), grouped(counters.backtracks), label(OUTCOMES[outcome] ?? "tour.compare.gave_up")],
    }));
    return h(
      "div",
      "card comparison",
      table([t("tiles.algorithm"), label("tour.count.backtracks"), t("web.tour.outcome")], rows),
    );
  }
  if (!isSearch(tour) || tour.showing === "stuck") return null;
  const frame = (/** @type {Wire.Frame} */ { square, candidates, tried }) =>
    h(
      "li",
      {},
      h("strong", {}, `${square}`),
      h(
        "div",
        {},
        candidates.map(({ square, exits }, index) =>
          h("span", index < tried ? "chip tried" : "chip", `${square}`, h("b", {}, exits)),
        ),
      ),
    );
  const frames = tour.progress.stack.slice(0, FRAMES_SHOWN).map(frame);
  return card(t("web.tour.stack"), h("small", {}, t("web.tour.stack_help")), h("ol", "frames", frames));
}
