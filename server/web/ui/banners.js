// The top of a page, which stays in view.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { fitted } from "./fit.js";

/** The styles size a board by the space under the top. */
const observer = new ResizeObserver(([entry]) => {
  if (entry?.target.isConnected)
    document.documentElement.style.setProperty("--top-height", `${entry.contentRect.height}px`);
});

/**
 * The top bar, and under it what holds for the whole hall.
 * @param {Child} bar
 * @param {Partial<Wire.HallState>} hall
 * @param {[kind: string, text: string | false | null | undefined][]} more
 */
export function top(bar, hall, more) {
  /** @type {typeof more} */
  const all = [["paused", hall.paused && t("class.paused")], ["announcement", hall.announcement], ...more];
  const lines = all.map(([kind, text]) => text && h("p", kind, text));
  return h(
    "div",
    { class: "top", afterRender: (element) => observer.observe(element) },
    bar,
    h("div", { class: "banners", role: "status", afterRender: fitted }, lines),
  );
}
