import { redraw } from "./redraw.js";

/**
 * Keeps a module out of the first load. The function that it returns fetches the module when
 * first called, and gives `undefined` until it has come.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => T | undefined}
 */
export function lazy(load) {
  /** @type {T | undefined} */
  let module;
  let isRequested = false;
  return () => {
    if (!isRequested) {
      isRequested = true;
      load().then((loaded) => {
        module = loaded;
        redraw();
      }, reloadWhenReachable);
    }
    return module;
  };
}

/** A browser remembers a failed import until the page is loaded again. */
function reloadWhenReachable() {
  setTimeout(() => fetch("healthz").then(() => location.reload(), reloadWhenReachable), 3000);
}
