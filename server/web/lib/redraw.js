// When the page is drawn: after anything the user does, when asked, and at most once a frame.

import { render } from "./dom.js";

/** @type {() => Child} */
let describe = () => null;
let isRequested = false;
let scheduled = { at: Infinity, timer: 0 };

/** @param {() => Child} page */
export function mount(page) {
  describe = page;
  for (const event of ["click", "input", "change", "submit", "keydown", "close", "resize"]) {
    addEventListener(event, redraw, true);
  }
  redraw();
}

export function redraw() {
  if (isRequested) return;
  isRequested = true;
  requestAnimationFrame(() => {
    isRequested = false;
    render(document.body, describe());
  });
}

/**
 * For whatever changes with time alone. It asks again each time that it is drawn.
 * @param {number} ms
 */
export function redrawIn(ms) {
  const at = performance.now() + ms;
  if (at >= scheduled.at) return;
  clearTimeout(scheduled.timer);
  const run = () => {
    scheduled.at = Infinity;
    redraw();
  };
  scheduled = { at, timer: setTimeout(run, ms) };
}
