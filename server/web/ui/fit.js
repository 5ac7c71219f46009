// Makes text small enough that none of it is cut off.

const SMALLEST = 0.25;
const STEP = 0.94;
/** What each element held, and in what space, when it was last fitted. @type {WeakMap<Element, string>} */
const fittedTo = new WeakMap();

/**
 * An `afterRender` for an element whose size is limited, and whose font's size is a multiple of `--fit`.
 * @param {HTMLElement} element
 */
export function fitted(element) {
  const { clientWidth, clientHeight, textContent } = element;
  const state = () =>
    `${innerWidth} ${innerHeight} ${element.clientWidth} ${element.clientHeight} ${textContent?.length}`;
  if (fittedTo.get(element) === state() || clientWidth === 0 || clientHeight === 0) return;
  const overflows = () =>
    element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
  let scale = 1;
  do {
    element.style.setProperty("--fit", String(scale));
    scale *= STEP;
  } while (scale >= SMALLEST && overflows());
  fittedTo.set(element, state());
}

/**
 * A name, with its width in Latin letters as `--length`, for styles that make a long one smaller.
 * @param {string} name
 */
export function nameLength(name) {
  return { "--length": [...name].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1.8 : 1), 1) };
}
