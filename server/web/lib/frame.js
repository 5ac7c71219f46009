// When the page is drawn: after anything the user does, when asked, and at most once a frame.

import { render } from "./dom.js";

/** @type {() => Child} */
let describe = () => null;
let isDue = false;
let alarm = { at: Infinity, timer: 0 };

/** @param {() => Child} page */
export function show(page) {
  describe = page;
  for (const event of ["click", "input", "change", "submit", "keydown", "close", "resize"]) {
    addEventListener(event, redraw, true);
  }
  redraw();
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    render(document.body, describe());
  });
}

/**
 * For whatever changes with time alone. It asks again each time that it is drawn.
 * @param {number} ms
 */
export function redrawIn(ms) {
  const at = performance.now() + ms;
  if (at >= alarm.at) return;
  clearTimeout(alarm.timer);
  const ring = () => {
    alarm.at = Infinity;
    redraw();
  };
  alarm = { at, timer: setTimeout(ring, ms) };
}
