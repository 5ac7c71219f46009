// The form that begins a knight's tour, or changes one.

import { h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { keysOf } from "../lib/objects.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { selectField, textField } from "../ui/fields.js";

/** @typedef {Wire.TourAlgorithm | "hand"} Mover What moves the knight. */

/** @type {Record<Mover, SentenceKey>} */
const MOVERS = {
  linear: "tour.algorithm.linear",
  backtracking: "tour.algorithm.backtracking",
  warnsdorff: "tour.algorithm.warnsdorff",
  stack: "tour.algorithm.stack",
  hand: "tour.by_hand",
};

/** @typedef {Omit<Wire.NewTour, "order" | "budget" | "anyway"> & Partial<Wire.NewTour>} Settings */

/** @type {Settings} */
const USUAL = { rows: 8, cols: 8, start: [1, 1], closed: false, algorithm: "warnsdorff", by_hand: false };

/** @param {Mover} mover */
export const moverName = (mover) => (MOVERS[mover] ? t(MOVERS[mover]) : mover);

/** @param {Settings} settings */
export const moverOf = ({ by_hand, algorithm }) => (by_hand ? "hand" : algorithm);

/** @param {FormOwner} owner */
export function tourButtons(owner) {
  const begin = (/** @type {Settings} */ settings) => () =>
    openTourForm(owner, settings, (tour) => owner.props.session.tryToEnter({ create: { tour } }));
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
 * If the host says that there is no tour, this gives its reason and offers to search all the same.
 * @param {AnyComponent} owner
 * @param {Settings} settings
 * @param {(settings: Settings) => Promise<Refusal | undefined>} use
 * @returns {Promise<Refusal | undefined>}
 */
export async function useOrOfferAnyway(owner, settings, use) {
  const refusal = await use({ ...settings, anyway: false });
  if (refusal?.code !== "no_tour" || (settings.algorithm === "linear" && !settings.by_hand)) return refusal;
  return new Promise((resolve) => {
    const submit = async () => {
      const second = await use({ ...settings, anyway: true });
      if (!second) resolve(undefined);
      return second;
    };
    const reason = { render: () => h("p", {}, refusal.message) };
    openDialog(owner, {
      title: t("web.tour.no_tour"),
      submitLabel: label("tour.key.anyway"),
      fields: [reason],
      submit,
      onCancel: () => resolve({ message: t("web.tour.no_tour") }),
    });
  });
}

/**
 * @param {AnyComponent} owner
 * @param {Settings} old
 * @param {(settings: Settings) => Promise<Refusal | undefined>} use
 */
export function openTourForm(owner, old, use) {
  const size = textField(t("game.size"), "8x8", `${old.rows}x${old.cols}`);
  const start = textField(t("web.tour.start"), t("web.tour.start_help"), old.start?.join(","));
  const mover = selectField(t("tiles.algorithm"), keysOf(MOVERS), moverOf(old), moverName);
  const closed = selectField(t("web.tour.ends"), [false, true], old.closed, (is) =>
    t(is ? "web.tour.closed" : "web.tour.open"),
  );
  const oldOrder = Array.isArray(old.order) ? old.order.map((step) => `(${step})`).join(" ") : "";
  const order = textField(t("tour.form.order"), t("web.usual"), oldOrder, t("tour.help.other_order"));
  const submit = async () => {
    const [rows, cols = rows] = numbersIn(size.value);
    const [row, column] = numbersIn(start.value);
    if (rows === undefined || cols === undefined) return { message: t("tour.bad_size", { text: `"${size.value}"` }) };
    /** @type {Wire.Square | null} */
    const square = row === undefined || column === undefined ? null : [row, column];
    if (start.value.trim() && !square) return { message: t("tour.bad_square", { text: `"${start.value}"` }) };
    const by_hand = mover.value === "hand";
    const algorithm = mover.value === "hand" ? old.algorithm : mover.value;
    const settings = {
      ...old,
      rows,
      cols,
      start: square,
      closed: closed.value,
      by_hand,
      algorithm,
      order: order.value.trim() || undefined,
    };
    const refusal = await useOrOfferAnyway(owner, settings, use);
    // The order is the one field that the host gets as it was typed.
    return refusal?.code === "bad_message" ? { message: t("web.tour.bad_order") } : refusal;
  };
  openDialog(owner, {
    title: t("tour.heading"),
    submitLabel: label("game.start"),
    fields: [size, start, mover, closed, order],
    submit,
  });
}
