// What the screens of all kinds of room share: their layout, and their base class.

import { Component } from "../lib/component.js";
import { classes, h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { unpack } from "../lib/objects.js";
import { TaskQueue } from "../lib/task-queue.js";
import { button } from "./controls.js";
import { confirm } from "./dialog.js";
import { showToast } from "./toast.js";

/**
 * @typedef {object} Layout
 * @property {string} shape The class by which the styles size the board.
 * @property {boolean} [isClosed] It was closed before its end.
 * @property {Child} [summary] Over the board on a phone, and at the top of the panel elsewhere.
 * @property {Child} board
 * @property {Child} panel
 */

/**
 * A room, on a phone, on a PC or on the wall.
 * @param {Layout} layout
 * @param {string} [key]
 * @param {Attributes} [forPanel]
 */
export function roomLayout({ shape, isClosed, summary, board, panel }, key, forPanel) {
  return h(
    "main",
    { class: classes(`room ${shape}`, { closed: isClosed }), key },
    h("div", "summary", summary),
    h("div", "board-area", board),
    h("div", { class: "panel", ...forPanel }, panel),
  );
}

/**
 * Shows one room to someone who can act in it.
 * @template View
 * @extends {Component<ScreenProps<View>>}
 */
export class RoomScreen extends Component {
  /** The room's commands go out one at a time, so that each is made from the view before it. */
  queue = new TaskQueue();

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

  /** @returns {RoomProps<View>} */
  get newest() {
    const update = this.props.session.newest(this.props.update.room) ?? this.props.update;
    return { update, view: /** @type {View} */ (unpack(update.view).value) };
  }

  /**
   * Whether the host would accept this from the user now.
   * @param {Wire.RoomAction} action
   */
  allows(action) {
    return Boolean(this.newest.update.actions?.includes(action));
  }

  /** @param {Wire.Command} command */
  send(command) {
    this.sendInOrder(() => command);
  }

  /**
   * Sends a command that depends on the room's state, such as "one step back". It is made when the
   * room has answered all earlier ones, so every one of several quick presses counts.
   * @param {(newest: RoomProps<View>) => Wire.Command | false | undefined} make
   */
  sendInOrder(make) {
    const task = async () => {
      const command = make(this.newest);
      return !command || this.props.session.send(command);
    };
    if (!this.queue.add(task)) showToast(t("refusal.too_fast"));
  }

  /**
   * A button that works only while the host allows its action. At other times it is left out, or
   * with `keepsPlace` is grey, so that the next button does not move under the pointer.
   * @param {Wire.RoomAction} action
   * @param {SentenceKey} key
   * @param {(at: Wire.AtPosition) => Wire.Command} make
   * @param {{question?: SentenceKey, keepsPlace?: unknown, class?: string}} [options]
   */
  actionButton(action, key, make, { question, keepsPlace, ...attributes } = {}) {
    const isPossible = () => this.allows(action);
    const act = () => this.sendInOrder(({ update: { room, position } }) => isPossible() && make({ room, position }));
    const press = question ? () => isPossible() && confirm(this, t(question), act, isPossible) : act;
    return (
      (isPossible() || Boolean(keepsPlace)) &&
      button(label(key), press, { ...attributes, "aria-disabled": !isPossible() })
    );
  }
}
