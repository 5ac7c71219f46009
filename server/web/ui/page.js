import { component } from "../lib/dom.js";
import { loadLanguage } from "../lib/i18n.js";
import { mount } from "../lib/redraw.js";
import { dialogs } from "./dialog.js";
import { toast } from "./toast.js";

/** On a phone, `100vh` includes what the browser's own bars cover. */
function measureScreen() {
  document.documentElement.style.setProperty("--screen-height", `${innerHeight}px`);
}

/**
 * Shows a component as the whole page, under the dialogs and the toast.
 * @param {new (props: object) => AnyComponent} Page
 */
export async function startPage(Page) {
  // A browser that runs the scripts but could not draw a board keeps the page's own message.
  if (!CSS.supports("aspect-ratio", "1") || !("HTMLDialogElement" in window)) return;
  measureScreen();
  addEventListener("resize", measureScreen);
  await loadLanguage();
  mount(() => [component(Page, {}), dialogs(), toast()]);
}

/** @param {string | undefined} title */
export function showTitle(title) {
  document.title = title ? `${title} · gridhall` : "gridhall";
}
