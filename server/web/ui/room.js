// What the screens of all kinds of room share: their layout, and their base class.

import { Component } from "../lib/component.js";
import { h } from "../lib/dom.js";

/**
 * @typedef {object} Layout
 * @property {Child} [summary] Over the board on a phone, and at the top of the panel elsewhere.
 * @property {Child} board
 * @property {Child} panel
 */

/**
 * A room, on a phone, on a PC or on the wall.
 * @param {Layout} layout
 * @param {string} [key]
 */
export function roomLayout({ summary, board, panel }, key) {
  return h(
    "main",
    { class: "room", key },
    h("div", "summary", summary),
    h("div", "board-area", board),
    h("div", "panel", panel),
  );
}

/**
 * Shows one room to someone who can act in it.
 * @template View
 * @extends {Component<ScreenProps<View>>}
 */
export class RoomScreen extends Component {
  /** @param {ScreenProps<View>} props */
  constructor(props) {
    super(props);
    this.listen("keydown", (event) => {
      const isElsewhere = event.target instanceof Element && event.target.closest("dialog, input, select");
      if (isElsewhere || event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
      if (this.onKey(event.key)) event.preventDefault();
    });
  }

  /**
   * Returns whether the key did something.
   * @param {string} _key
   * @returns {boolean}
   */
  onKey(_key) {
    return false;
  }

  /** The fields of a command for this room. */
  get inRoom() {
    return { room: this.props.update.room };
  }

  /** The fields of a command for the position that is shown. */
  get atPosition() {
    return { ...this.inRoom, position: this.props.update.position };
  }

  /** @param {Wire.Command} command */
  send(command) {
    return this.props.session.send(command);
  }
}
