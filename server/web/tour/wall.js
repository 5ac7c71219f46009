// A knight's tour on the wall.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { board } from "./board.js";
import { details, scoreboard, tourStatus, tourTitle } from "./panel.js";

export const title = tourTitle;

/** @param {RoomProps<Wire.TourView>} props */
export function thumbnail(props) {
  return [board(props, { small: true }), h("p", "caption", t("tour.led_by", { name: props.view.leader }))];
}

/** @param {RoomProps<Wire.TourView>} props */
export function layout(props) {
  const tour = props.view;
  return {
    shape: "tour",
    isClosed: props.update.finished,
    summary: scoreboard(tour),
    board: board(props, {}),
    panel: [tourStatus(props), details(tour)],
  };
}
