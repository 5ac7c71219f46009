import { h } from "../lib/dom.js";

/** Outlines on a grid of 24. */
export const ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  slower: "M5 12h14",
  faster: "M5 12h14M12 5v14",
  close: "M6 6l12 12M18 6L6 18",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M9 12h10",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  knight: "M6 21h13c0-9 0-16-8-17l-1 2-6 6 2 2 6-2c0 3-6 4-6 9z",
};

/** @param {string | undefined} outline Without one, the picture is empty. */
export function icon(outline) {
  return h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: outline }));
}

export function logo() {
  return h("span", "logo", h("img", { src: "icon.svg", alt: "" }), "gridhall");
}
