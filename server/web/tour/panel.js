// A tour, put into words and figures.

import { h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { formatNumber } from "../lib/numbers.js";
import { unpack } from "../lib/objects.js";
import { card } from "../ui/controls.js";
import { counters, table } from "../ui/tables.js";
import { pathOf } from "./board.js";
import { moverName, moverOf } from "./forms.js";

const FRAMES_SHOWN = 5;
/** @type {Record<Unpacked<Wire.NoTour>["name"], SentenceKey<"light" | "dark">>} */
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
/** @type {Record<Unpacked<Wire.Hint>["name"], SentenceKey<"square">>} */
const HINTS = {
  sure: "tour.hint.sure",
  guess: "tour.hint.guess",
  hopeless: "tour.hint.hopeless",
  finished: "tour.hint.finished",
};
/** @type {Partial<Record<Wire.Event, SentenceKey<"square" | "steps">>>} */
const EVENTS = {
  dead_end: "web.tour.dead_end",
  backtracked: "web.tour.backtracked",
  found: "tour.hint.finished",
  exhausted: "tour.event.exhausted",
  gave_up: "tour.budget_spent",
};
/** @type {Partial<Record<Wire.Event, SentenceKey>>} */
const OUTCOMES = { found: "tour.compare.found", exhausted: "tour.compare.no_tour" };

/** @param {Wire.TourView} tour */
export function tourTitle({ rows, cols, start, settings }) {
  const board = t("tour.board_from", { size: `${rows}x${cols}`, start: `${start}` });
  return [board, ...(settings.closed ? [t("tour.closed")] : []), moverName(moverOf(settings))].join(" · ");
}

/** @param {Wire.TourView} tour */
function sentence({ progress, current, seeking, showing }) {
  if (showing === "stuck") return t("web.tour.stuck");
  if (seeking !== null) return t("web.tour.seeking", { step: formatNumber(seeking) });
  return t(EVENTS[progress.event] ?? "web.tour.at", { square: `${current}`, steps: formatNumber(progress.at) });
}

/**
 * @param {RoomProps<Wire.TourView>} props
 * @param {number} [shown] How many squares a watcher sees while looking back.
 */
export function tourStatus(props, shown) {
  const tour = props.view;
  const only = (/** @type {string} */ text) => h("div", "state", h("p", "sentence urgent", text));
  if (shown !== undefined) return only(t("web.tour.looking_back", { square: `${pathOf(props)[shown - 1]}` }));
  if (props.update.finished) return only(t("puzzle_room.closed"));
  const [noTour, hint] = [tour.no_tour && unpack(tour.no_tour), tour.hint && unpack(tour.hint)];
  return h(
    "div",
    // A running tour would flood a screen reader.
    { class: "state", "aria-live": tour.paused ? "polite" : "off" },
    h("p", "sentence urgent", sentence(tour)),
    noTour && h("p", "wrong", t(NO_TOUR[noTour.name], { light: 0, dark: 0, ...noTour.value })),
    hint && h("p", {}, t(HINTS[hint.name], { square: `${hint.value}` })),
  );
}

/** @param {Wire.TourView} tour */
export const isSearch = ({ settings }) => !settings.by_hand && settings.algorithm !== "linear";

/**
 * @param {Wire.TourView} tour
 * @param {number} [shown] While looking back, the counts of that moment are not known.
 */
export function scoreboard(tour, shown) {
  const { dead_ends, backtracks } = tour.progress.counters;
  const live = (/** @type {number} */ count) => (shown === undefined ? formatNumber(count) : "–");
  /** @type {[string, string][]} */
  const work = [
    [label("tour.count.dead_ends"), live(dead_ends)],
    [label("tour.count.backtracks"), live(backtracks)],
  ];
  const squares = [formatNumber(shown ?? tour.step), h("small", {}, ` / ${formatNumber(tour.rows * tour.cols)}`)];
  return h("div", "scoreboard card", counters([t("web.tour.squares"), squares], ...(isSearch(tour) ? work : [])));
}

/**
 * The comparison while the leader shows it, and otherwise the top of the stack.
 * @param {Wire.TourView} tour
 */
export function details(tour) {
  if (tour.showing === "comparison") {
    const rows = tour.comparison.map(({ algorithm, outcome, counters }) => ({
      marked: algorithm === tour.settings.algorithm,
      cells: [
        moverName(algorithm),
        formatNumber(counters.backtracks),
        label(OUTCOMES[outcome] ?? "tour.compare.gave_up"),
      ],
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
