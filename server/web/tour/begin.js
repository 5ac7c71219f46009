// The form that begins a knight's tour, or changes one.

import { label, t } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { choice, openDialog, typed } from "../ui/dialog.js";

/** @type {Record<string, string>} */
const MOVERS = {
  linear: "tour.algorithm.linear",
  backtracking: "tour.algorithm.backtracking",
  warnsdorff: "tour.algorithm.warnsdorff",
  stack: "tour.algorithm.stack",
  hand: "tour.by_hand",
};

/** @type {Wire.NewTour} */
const USUAL = { rows: 8, cols: 8, start: [1, 1], closed: false, algorithm: "warnsdorff", by_hand: false };

/** @param {string} mover An algorithm, or `hand`. */
export const moverName = (mover) => t(MOVERS[mover] ?? mover);

/** @param {Wire.NewTour} settings */
export const moverOf = ({ by_hand, algorithm }) => (by_hand ? "hand" : algorithm);

/** @param {Visit} visit */
export function tourActivities(visit) {
  const begin = (/** @type {Wire.NewTour} */ settings) => () =>
    setUp(settings, (tour) => visit.tryToEnter("create", { tour }));
  return [button(t("web.tour.new"), begin(USUAL)), button(t("web.tour.by_hand"), begin({ ...USUAL, by_hand: true }))];
}

/**
 * One or two whole numbers, in any script's width, with anything between them.
 * @param {string} text
 */
function numbersIn(text) {
  const found = /^[\s([]*(\d{1,4})(?:[^\d.-]+(\d{1,4}))?[\s)\]]*$/.exec(text.normalize("NFKC"));
  return found?.slice(1).flatMap((digits) => (digits ? Number(digits) : [])) ?? [];
}

/**
 * @param {Wire.NewTour} old
 * @param {(settings: Wire.NewTour) => Promise<string | undefined>} use Resolves to a refusal, if any.
 */
export function setUp(old, use) {
  const size = typed(t("game.size"), "8x8", `${old.rows}x${old.cols}`);
  const start = typed(t("web.tour.start"), t("web.tour.start_help"), old.start?.join(","));
  const mover = choice(t("tiles.algorithm"), Object.keys(MOVERS), moverOf(old), moverName);
  const closed = choice(t("web.tour.ends"), [false, true], old.closed, (is) =>
    t(is ? "web.tour.closed" : "web.tour.open"),
  );
  const submit = () => {
    const [rows, cols = rows] = numbersIn(size.value);
    const [row, column] = numbersIn(start.value);
    if (rows === undefined || cols === undefined) return t("tour.bad_size", { text: `"${size.value}"` });
    /** @type {Wire.Square | null} */
    const square = row === undefined || column === undefined ? null : [row, column];
    if (start.value.trim() && !square) return t("tour.bad_square", { text: `"${start.value}"` });
    const by_hand = mover.value === "hand";
    return use({
      ...old,
      rows,
      cols,
      start: square,
      closed: closed.value,
      by_hand,
      algorithm: by_hand ? old.algorithm : mover.value,
    });
  };
  openDialog({
    title: t("tour.heading"),
    action: label("game.start"),
    fields: [size, start, mover, closed],
    submit,
  });
}
