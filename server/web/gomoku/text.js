// A gomoku view, put into words.

import { t } from "../lib/i18n.js";

/** @type {Wire.Colour[]} */
export const COLOURS = ["black", "white"];

/** @type {Record<Wire.Rule, [name: SentenceKey, help: SentenceKey]>} */
export const RULES = {
  freestyle: ["gomoku.rule.freestyle", "game.rule_help.freestyle"],
  standard: ["gomoku.rule.standard", "game.rule_help.standard"],
  renju: ["gomoku.rule.renju", "game.rule_help.renju"],
};

/** @type {Record<string, SentenceKey<"name">>} */
const WINS = { five: "gomoku.result.five", resign: "gomoku.result.resign", time: "gomoku.result.time" };
/** @type {Record<string, SentenceKey>} */
const DRAWS = {
  agreement: "gomoku.result.agreement",
  full_board: "gomoku.result.full_board",
  closed: "gomoku.result.closed",
};

/**
 * The colour of the stone at this place in a move list.
 * @param {number} index
 * @returns {Wire.Colour}
 */
export const colourOf = (index) => (index % 2 ? "white" : "black");

/** @param {Wire.Colour} colour */
export const colourName = (colour) => t(colour === "black" ? "gomoku.black" : "gomoku.white");

/** @param {Wire.Rule} rule */
export const ruleName = (rule) => (RULES[rule] ? t(RULES[rule][0]) : rule);

/**
 * @param {Wire.GameView} game
 * @param {Wire.Colour} colour
 */
export function occupantName(game, colour) {
  const level = game[`${colour}_ai`];
  return level ? t("gomoku.ai", { level }) : (game[colour] ?? t("gomoku.open_seat"));
}

/**
 * With one name in both seats, only the colour says who is meant.
 * @param {Wire.GameView} game
 * @param {Wire.Colour} colour
 */
export function sideName(game, colour) {
  return game[colour] && game.black !== game.white ? occupantName(game, colour) : colourName(colour);
}

/** @param {Wire.GameView} game */
export function settingsName({ size, rule }) {
  return t("gomoku.settings", { size, rule: ruleName(rule) });
}

/** @param {Wire.GameView} game */
export function resultSentence(game) {
  if (!game.result) return undefined;
  const { winner, reason } = game.result;
  if (!winner) return t(DRAWS[reason] ?? "gomoku.result.draw");
  return t(WINS[reason] ?? "gomoku.result.win", { name: sideName(game, winner) });
}

/**
 * The seat that the game is waiting for.
 * @param {Wire.GameView} game
 */
export const toAct = (game) => game.opening?.by ?? game.turn;

/** @param {Wire.GameView} game */
export const hasFreeSeat = (game) => game.black === null || game.white === null;

/**
 * How the game ended, or what it is waiting for, as an onlooker is told.
 * @param {Wire.GameView} game
 */
export function stateSentence(game) {
  if (game.result) return resultSentence(game);
  if (hasFreeSeat(game)) return t("game.waiting_for_player");
  if (game.pace) return game.pace.paused ? t("game.paused") : t("game.pace", { seconds: game.pace.step_ms / 1000 });
  if (game[`${toAct(game)}_ai`]) return t("game.ai_thinking");
  if (game.opening) {
    const key = game.opening.stones ? "game.swap2_placing" : "game.swap2_choosing";
    return t(key, { name: sideName(game, game.opening.by) });
  }
  return t("game.to_move", { name: sideName(game, toAct(game)) });
}
