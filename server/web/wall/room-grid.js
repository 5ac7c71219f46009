import { kindOf } from "../kinds.js";
import { Component } from "../lib/component.js";
import { classes, h } from "../lib/dom.js";
import { range } from "../lib/numbers.js";
import { redraw } from "../lib/redraw.js";

/** A thumbnail's height over its width: a square board, and two names under it. */
const THUMBNAIL_SHAPE = 1.3;

/** @typedef {{rooms: ReceivedUpdate[]}} GridProps */

/**
 * A thumbnail of each room, as large as will fit.
 * @extends {Component<GridProps>}
 */
export class RoomGrid extends Component {
  #space = { width: 0, height: 0 };
  #observer = new ResizeObserver(([entry]) => {
    this.#space = entry?.contentRect ?? this.#space;
    redraw();
  });

  /** @param {GridProps} props */
  constructor(props) {
    super(props);
    this.onDispose(() => this.#observer.disconnect());
  }

  render() {
    const [{ rooms }, { width, height }] = [this.props, this.#space];
    const widthIn = (/** @type {number} */ columns) =>
      Math.min(width / columns, height / Math.ceil(rooms.length / columns) / THUMBNAIL_SHAPE);
    const widest = Math.floor(Math.max(...range(rooms.length).map((index) => widthIn(index + 1))));
    const afterRender = (/** @type {HTMLElement} */ list) => this.#observer.observe(list);
    const items = rooms.map((update) =>
      h("li", { key: update.room, class: classes("thumbnail", { finished: update.finished }) }, thumbnail(update)),
    );
    return h("ul", { class: "room-grid", style: { "--width": `${widest}px` }, afterRender }, items);
  }
}

/** @param {ReceivedUpdate} update */
function thumbnail(update) {
  const { kind, props } = kindOf(update);
  const module = kind?.wall();
  if (!module) return null;
  return module.thumbnail?.(props) ?? [module.layout(props).board, h("p", "caption", module.title(props.view))];
}
