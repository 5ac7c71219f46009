// The two choices that every page offers: the language, and light or dark.

import { redraw } from "../lib/frame.js";
import { Shelf } from "../lib/shelf.js";
import { language, switchLanguage, t } from "../lib/words.js";
import { button, iconButton } from "./controls.js";
import { notify } from "./notice.js";

const system = matchMedia("(prefers-color-scheme: dark)");
/** @type {Shelf<boolean | null>} `null` follows the system. */
const wantsDark = new Shelf("localStorage", "dark", /** @type {boolean | null} */ (null));
const isDark = () => wantsDark.get() ?? system.matches;

function applyTheme() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
}

system.addEventListener("change", applyTheme);
applyTheme();

function switchTheme() {
  wantsDark.set(isDark() === system.matches ? !isDark() : null);
  applyTheme();
}

/** @param {Pick<import("../lib/link.js").Link, "ask"> | undefined} link It is told of a new language. */
export function settings(link) {
  const translate = async () => {
    await switchLanguage().catch(() => notify(t("web.unreachable")));
    void link?.ask("set_lang", { lang: language() });
    redraw();
  };
  return [
    button(t("app.other_language"), translate, { key: "language", class: "quiet" }),
    iconButton("theme", t("web.dark"), switchTheme, { class: "square quiet", "aria-pressed": isDark() }),
  ];
}
