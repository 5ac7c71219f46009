import { component } from "../lib/dom.js";
import { loadLanguage } from "../lib/i18n.js";
import { mount } from "../lib/redraw.js";
import { dialogs } from "./dialog.js";
import { toast } from "./toast.js";

/**
 * Shows a component as the whole page, under the dialogs and the toast.
 * @param {new (props: object) => AnyComponent} Page
 */
export async function startPage(Page) {
  await loadLanguage();
  mount(() => [component(Page, {}), dialogs(), toast()]);
}
