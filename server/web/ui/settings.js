// The two choices that every page offers: the language, and light or dark.

import { language, switchLanguage, t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { StoredValue } from "../lib/storage.js";
import { button, FLAT_SQUARE, iconButton } from "./controls.js";
import { ICONS } from "./icons.js";
import { showToast } from "./toast.js";

const system = matchMedia("(prefers-color-scheme: dark)");
/** @type {StoredValue<boolean | null>} `null` follows the system. */
const wantsDark = new StoredValue("localStorage", "dark", /** @type {boolean | null} */ (null));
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

/**
 * @param {import("../net/connection.js").Connection} [connection] It is told of a new language.
 * @param {() => void} [onNewLanguage]
 */
export function settings(connection, onNewLanguage) {
  const translate = async () => {
    await switchLanguage().catch(() => showToast(t("web.unreachable")));
    void connection?.request({ set_lang: { lang: language() } });
    onNewLanguage?.();
    redraw();
  };
  return [
    button(t("app.other_language"), translate, { key: "language", class: "flat" }),
    iconButton(ICONS.theme, t("web.dark"), switchTheme, { ...FLAT_SQUARE, "aria-pressed": isDark() }),
  ];
}
