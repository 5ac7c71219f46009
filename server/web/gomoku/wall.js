// A gomoku game on the wall.

import { h } from "../lib/dom.js";
import { board } from "./board.js";
import { players } from "./players.js";
import { thinking } from "./thinking.js";
import { settingsName, stateSentence } from "./words.js";

/** Clocks redraw the wall often, and forty boards are too many to describe each time. @type {WeakMap<Wire.Game, Child>} */
const pictures = new WeakMap();

/** @param {Seen} seen */
export function tile({ room, view, at }) {
  const game = /** @type {Wire.Game} */ (view.gomoku);
  if (!pictures.has(game)) pictures.set(game, board(room, game, { small: true }));
  return [pictures.get(game), players(game, at)];
}

/** @param {Seen} seen */
export function stage({ room, view, at }) {
  const game = /** @type {Wire.Game} */ (view.gomoku);
  return {
    title: settingsName(game),
    above: players(game, at),
    picture: board(room, game, {}),
    panel: [h("p", "sentence urgent", stateSentence(game)), thinking(game, game.moves.length)],
  };
}
