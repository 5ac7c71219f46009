// How to join: the address, the code and a QR code, and who has come.

import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

const MOST_NAMES = 80;

/**
 * Where a student's browser should go. The wall's own address will do, unless it is one that
 * means "this computer".
 * @param {Wire.Class} present
 */
function joinUrl({ addresses: [likeliest] }) {
  const isLocal = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return isLocal && likeliest ? `http://${likeliest}/` : new URL(".", location.href).href;
}

/** @param {Wire.Class} present */
function parts(present) {
  const url = joinUrl(present);
  const address = url.replace(/^http:\/\/|\/$/g, "");
  return {
    address: h("strong", { class: "address", style: { "--length": address.length } }, address),
    code: h("strong", { class: "code", style: { "--length": present.code.length } }, present.code),
    qr: h("img", { class: "qr", src: `qr.svg?${url}?code=${present.code}`, alt: t("web.wall.qr") }),
  };
}

/**
 * The whole wall, while people arrive.
 * @param {Wire.Class} present
 * @param {boolean | undefined} isLocked
 */
export function joinScreen(present, isLocked) {
  const { address, code, qr } = parts(present);
  // The newest come first, so that each student sees their own name appear.
  const names = present.students
    .slice(-MOST_NAMES)
    .reverse()
    .map(({ player, name }) => h("li", { key: player ?? name }, name));
  const steps = [h("p", {}, t("web.wall.open")), address, h("p", {}, t("join.code")), code];
  return h(
    "main",
    "join-screen",
    isLocked ? h("p", "locked", t("web.wall.locked")) : h("div", "join-info", h("div", "steps-to-join", steps), qr),
    h("h2", {}, t("console.here", { count: present.students.length })),
    h("ul", { class: "names", style: { "--count": Math.max(names.length, 1) } }, names),
  );
}

/**
 * For those who come late, in the top bar.
 * @param {Wire.Class} present
 */
export function joinLine(present) {
  const { address, code } = parts(present);
  return h("p", "join-line", address, h("span", {}, t("join.code"), " ", code));
}

/**
 * For those who come late, beside the boards.
 * @param {Wire.Class} present
 * @param {boolean} isLarge
 */
export function joinSidebar(present, isLarge) {
  const { qr, code } = parts(present);
  const here = h("p", {}, t("console.here", { count: present.students.length }));
  return h("aside", classes("join-sidebar", { large: isLarge }), qr, isLarge && code, here);
}
