// What the user must be told, whichever page is showing.

import { h } from "../lib/dom.js";
import { redraw, redrawIn } from "../lib/frame.js";
import { t } from "../lib/words.js";

const SHOWN_MS = 5000;
let latest = { sentence: "", until: 0 };

/** @param {string} sentence */
export function notify(sentence) {
  latest = { sentence, until: performance.now() + SHOWN_MS };
  redraw();
}

export function notice() {
  const left = latest.until - performance.now();
  if (left > 0) redrawIn(left);
  return h("div", { class: "notice", role: "alert" }, left > 0 && h("p", { key: latest.until }, latest.sentence));
}

/**
 * What holds for the whole hall.
 * @param {Partial<Wire.Hall>} hall
 * @param {string | false} trouble With the connection.
 * @param {Child[]} more
 */
export function banners(hall, trouble, ...more) {
  return h(
    "div",
    { class: "banners", role: "status" },
    trouble && h("p", "trouble", trouble),
    hall.paused && h("p", "paused", t("class.paused")),
    hall.announcement && h("p", "announcement", hall.announcement),
    more,
  );
}
