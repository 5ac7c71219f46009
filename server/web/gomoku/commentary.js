// What the host says of the last move, and the switch for that and for the marks on the board.

import { h } from "../lib/dom.js";
import { inLanguage, label } from "../lib/i18n.js";
import { StoredValue } from "../lib/storage.js";
import { button } from "../ui/controls.js";

const isWanted = new StoredValue("localStorage", "commentary", true);

/** @typedef {{commentary: Wire.Commentary | null}} Commented */

/** @param {Commented} view */
export const threatsIn = ({ commentary }) => (isWanted.get() ? commentary?.threats : undefined);

/** @param {Commented} view */
export function commentaryLines({ commentary }) {
  const sentence = isWanted.get() && inLanguage(commentary?.sentence);
  return (
    commentary &&
    h("div", "commentary", commentary.opening && h("small", {}, inLanguage(commentary.opening)), h("p", {}, sentence))
  );
}

/**
 * @param {Commented} view
 * @param {(() => void) | false} [ask] For a player, who gets none until they ask the host.
 */
export function commentarySwitch({ commentary }, ask) {
  const isOn = Boolean(commentary) && isWanted.get();
  const press = () => {
    isWanted.set(!isOn);
    if (!commentary && ask) ask();
  };
  return (commentary || ask) && button(label("comment.key"), press, { "aria-pressed": isOn });
}
