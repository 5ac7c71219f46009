// The questions and the buttons at a gomoku board. The view says which the user may use.

import { h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { button, PRIMARY } from "../ui/controls.js";
import { paceControls } from "../ui/playback.js";
import { commentarySwitch } from "./commentary.js";
import { openSeatsForm } from "./forms.js";
import { COLOURS, invitationSentence, offerSentence } from "./text.js";

const SPEEDS = [100, 300, 700, 1500, 3000, 6000, 12_000];

/** @typedef {import("./screen.js").Screen} Screen */

/**
 * @param {string | undefined} sentence
 * @param {Child[]} answers
 */
function asking(sentence, ...answers) {
  return sentence && h("div", "question", h("p", {}, sentence), h("div", "actions", answers));
}

/**
 * What somebody must answer now.
 * @param {Screen} screen
 */
export function question(screen) {
  const { view: game, session } = screen.props;
  /** @type {(key: SentenceKey, accept: boolean) => Child} */
  const answer = (key, accept) =>
    screen.actionButton(
      accept ? "accept" : "decline",
      key,
      (at) => ({ answer: { ...at, accept, offer: game.offer?.id } }),
      accept ? PRIMARY : {},
    );
  const yesOrNo = [answer("game.accept", true), answer("game.decline", false)];
  if (game.invited_id === session.me) return asking(invitationSentence(game), yesOrNo);
  if (game.offer && game.offer.by === screen.myColour)
    return asking(t("game.offer.waiting"), answer("game.key.withdraw", false));
  if (game.offer) return screen.myColour ? asking(offerSentence(game), yesOrNo) : h("p", "muted", offerSentence(game));
  if (screen.allows("choose")) {
    /** @type {(key: SentenceKey, choice: Wire.Choice) => Child} */
    const choose = (key, choice) =>
      screen.actionButton("choose", key, (at) => ({ choose: { ...at, choice } }), PRIMARY);
    const addTwo = game.opening?.may_add && choose("web.add_two", "add_two");
    return asking(t("game.choose"), choose("web.take_black", "black"), choose("web.take_white", "white"), addTwo);
  }
  const claim = screen.actionButton("claim", "game.key.claim", ({ room }) => ({ claim: { room } }), PRIMARY);
  return claim && asking(t("game.opponent_left"), claim);
}

/**
 * @param {Screen} screen
 * @param {number} shown How many moves are on the board.
 * @returns {Child}
 */
export function gameButtons(screen, shown) {
  const { session, update, view: game } = screen.props;
  const [{ inRoom }, { next }] = [screen, update];
  const mayChangeSeats = screen.allows("seat_black") || screen.allows("seat_white");
  const keepsPlace = screen.myColour && !game.result;
  const [isAgainstAi, hasHelp] = [game.black_ai ?? game.white_ai, !session.hall.no_hints];
  const mayTakeBack = keepsPlace && (hasHelp || !isAgainstAi || !update.assigned);
  // Between two people a draw is an offer, which can be withdrawn. Otherwise it may end the game at once.
  const isOffer = game.black_id && game.white_id && game.black_id !== game.white_id;
  const { size, rule } = game;
  const openMinimax = (/** @type {boolean} */ ask) => () =>
    session.enter({ create: { minimax: { moves: game.moves.slice(0, shown), size, rule, ask } } });
  const mayOpenHelp = session.welcome?.teacher || (hasHelp && !session.hall.no_free_play && !session.hall.gathered);
  const ownColours = COLOURS.filter((colour) => game[`${colour}_id`] === session.me);
  const openStudy = (/** @type {Wire.Colour[]} */ mistakes_of) => () =>
    session.enter({ create: { study: { moves: game.moves, size, rule, shown, mistakes_of } } });
  const { suggestion } = game;
  const askForThreats = screen.allows("threats") && (() => screen.send({ threats: inRoom }));
  return [
    paceControls(screen, (view) => view.pace, SPEEDS),
    h(
      "div",
      "actions",
      !game.invited && screen.actionButton("join", "game.key.sit", () => ({ join: inRoom }), PRIMARY),
      !game.offer && screen.actionButton("rematch", "game.key.rematch", () => ({ rematch: inRoom }), PRIMARY),
      next && button(t("web.next_room"), () => session.showRoom(next), PRIMARY),
      screen.myColour &&
        suggestion?.level &&
        button(
          label("level.play", { level: suggestion.level }),
          () => session.enter({ create: { gomoku: suggestion.game } }),
          PRIMARY,
        ),
      game.result &&
        game.moves.length > 0 &&
        mayOpenHelp &&
        button(label("study.key.learn"), openStudy(ownColours.length > 0 ? ownColours : COLOURS)),
      // The list of mistakes would give a player the answers of the exercises.
      game.moves.length > 0 &&
        !(mayOpenHelp && screen.myColour) &&
        screen.actionButton("review", "web.review", () => ({ review: inRoom })),
      screen.actionButton("undo", "game.key.undo", (undo) => ({ undo }), { keepsPlace: mayTakeBack }),
      screen.actionButton("hint", "game.key.hint", () => ({ hint: inRoom }), {
        keepsPlace: keepsPlace && isAgainstAi && hasHelp,
      }),
      screen.actionButton(
        "draw",
        "web.offer_draw",
        (draw) => ({ draw }),
        isOffer ? { keepsPlace } : { question: "web.confirm_draw" },
      ),
      screen.actionButton("resign", "game.key.resign", () => ({ resign: inRoom }), { question: "game.confirm_resign" }),
      screen.actionButton("clear", "game.key.clear", (clear) => ({ clear }), {
        question: "game.confirm_clear",
        keepsPlace: mayTakeBack,
      }),
      mayChangeSeats && button(label("game.seats"), () => openSeatsForm(screen)),
      !game.result && commentarySwitch(game, askForThreats),
      !keepsPlace &&
        mayOpenHelp && [
          button(label("study.key.open"), openStudy([])),
          button(label("minimax.open"), openMinimax(false)),
        ],
      session.welcome?.teacher && button(label("question.key.ask"), openMinimax(true)),
    ),
  ];
}
