// How to get in: the address, the code and a QR code, and who has come.

import { classes, h } from "../lib/dom.js";
import { t } from "../lib/words.js";

const MOST_NAMES = 80;

/**
 * Where a student's browser should go. The wall's own address will do, unless it is one that
 * means "this computer".
 * @param {Wire.Class} hall
 */
function entrance({ addresses: [likeliest] }) {
  const isLocal = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return isLocal && likeliest ? `http://${likeliest}/` : new URL(".", location.href).href;
}

/** @param {Wire.Class} hall */
function parts(hall) {
  const url = entrance(hall);
  const address = url.replace(/^http:\/\/|\/$/g, "");
  return {
    address: h("strong", { class: "address", style: { "--length": address.length } }, address),
    code: h("strong", { class: "code", style: { "--length": hall.code.length } }, hall.code),
    qr: h("img", { class: "qr", src: `qr.svg?${url}?code=${hall.code}`, alt: t("web.wall.qr") }),
  };
}

/**
 * The whole wall, while people arrive.
 * @param {Wire.Class} hall
 * @param {boolean | undefined} isLocked
 */
export function arrivals(hall, isLocked) {
  const { address, code, qr } = parts(hall);
  // The newest come first, so that each student sees their own name appear.
  const names = hall.students
    .slice(-MOST_NAMES)
    .reverse()
    .map(({ player, name }) => h("li", { key: player ?? name }, name));
  const words = [h("p", {}, t("web.wall.open")), address, h("p", {}, t("join.code")), code];
  return h(
    "main",
    "arrivals",
    isLocked ? h("p", "locked", t("web.wall.locked")) : h("div", "invitation", h("div", "words", words), qr),
    h("h2", {}, t("console.here", { count: hall.students.length })),
    h("ul", { class: "names", style: { "--count": Math.max(names.length, 1) } }, names),
  );
}

/**
 * For latecomers, in the top bar.
 * @param {Wire.Class} hall
 */
export function reminder(hall) {
  const { address, code } = parts(hall);
  return h("p", "reminder", address, h("span", {}, t("join.code"), " ", code));
}

/**
 * For latecomers, beside the boards.
 * @param {Wire.Class} hall
 * @param {boolean} roomy
 */
export function smallInvitation(hall, roomy) {
  const { qr, code } = parts(hall);
  const here = h("p", {}, t("console.here", { count: hall.students.length }));
  return h("aside", classes("latecomers", { roomy }), qr, roomy && code, here);
}
