import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/**
 * What holds for the whole hall, across the top of the page.
 * @param {Partial<Wire.HallState>} hall
 * @param {string | false} connectionError
 * @param {Child[]} more
 */
export function banners(hall, connectionError, ...more) {
  return h(
    "div",
    { class: "banners", role: "status" },
    connectionError && h("p", "disconnected", connectionError),
    hall.paused && h("p", "paused", t("class.paused")),
    hall.announcement && h("p", "announcement", hall.announcement),
    more,
  );
}
