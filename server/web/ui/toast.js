// A short message at the bottom of the page, whichever screen is showing.

import { h } from "../lib/dom.js";
import { redraw, redrawIn } from "../lib/redraw.js";

const SHOWN_MS = 5000;
let latest = { message: "", until: 0 };

/** @param {string} message */
export function showToast(message) {
  latest = { message, until: performance.now() + SHOWN_MS };
  redraw();
}

export function toast() {
  const left = latest.until - performance.now();
  if (left > 0) redrawIn(left);
  return h("div", { class: "toast", role: "alert" }, left > 0 && h("p", { key: latest.until }, latest.message));
}
