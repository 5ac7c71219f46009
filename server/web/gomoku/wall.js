// A gomoku game on the wall.

import { h } from "../lib/dom.js";
import { analysisCard } from "./analysis.js";
import { board } from "./board.js";
import { commentaryLines, commentarySwitch, threatsIn } from "./commentary.js";
import { players } from "./players.js";
import { settingsName, stateSentence } from "./text.js";

/** Clocks redraw the wall often, and forty boards are too many to describe each time. @type {WeakMap<Wire.GameView, Child>} */
const pictures = new WeakMap();

export const title = settingsName;

/** @param {RoomProps<Wire.GameView>} props */
export function thumbnail({ update, view: game }) {
  if (!pictures.has(game)) pictures.set(game, board(update.room, game, { small: true }));
  return [pictures.get(game), players(game, update.receivedAt)];
}

/** @param {RoomProps<Wire.GameView>} props */
export function layout({ update, view: game }) {
  return {
    shape: "gomoku",
    summary: players(game, update.receivedAt),
    board: board(update.room, game, { threats: threatsIn(game) }),
    panel: [
      h("p", "sentence urgent", stateSentence(game)),
      commentaryLines(game),
      analysisCard(game, game.moves.length),
      h("div", "wall-switch", !game.result && commentarySwitch(game)),
    ],
  };
}
