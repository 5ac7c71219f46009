// The ways to begin a game, and the forms that set one up and change its seats.

import { label, language, t } from "../lib/i18n.js";
import { keysOf } from "../lib/objects.js";
import { button, PRIMARY } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { selectField } from "../ui/fields.js";
import { COLOURS, colourName, RULES, ruleName, settingsName } from "./text.js";

const LEVELS = /** @type {const} */ ([1, 2, 3, 4, 5, 6, 7, 8]);
/** @type {Wire.SeatChoice[]} */
const SEATS = ["me", "open", ...LEVELS.map((ai) => ({ ai }))];
export const SIZES = [9, 11, 13, 15, 17, 19, 20];
/** Minutes, and seconds added after each move. @type {[number, number][]} */
const CLOCKS = [
  [0, 0],
  [1, 0],
  [1, 2],
  [3, 2],
  [5, 0],
  [5, 3],
  [10, 5],
  [15, 10],
];

/** @param {Wire.SeatChoice} seat */
function seatName(seat) {
  if (typeof seat === "object") return t("gomoku.ai", { level: seat.ai });
  return label(seat === "me" ? "game.seat_me" : "game.seat_open");
}

/** @param {number} level */
function levelHelp(level) {
  return t(`level.sees_${LEVELS[level - 1] ?? 1}`);
}

/** @param {Wire.SeatChoice} seat */
const seatHelp = (seat) => (typeof seat === "object" ? levelHelp(seat.ai) : "");

/**
 * @param {string} text
 * @param {number} initial
 * @returns {Field<number>}
 */
export function levelField(text, initial) {
  return selectField(
    text,
    /** @type {readonly number[]} */ (LEVELS),
    initial,
    (level) => t("gomoku.ai", { level }),
    levelHelp,
  );
}

/** @param {[number, number]} clock */
function clockName([minutes, seconds]) {
  if (!minutes) return label("game.no_clock");
  return t(seconds ? "game.clock_increment" : "game.clock_minutes", { minutes, seconds });
}

/** @typedef {Omit<Wire.Games, "level">} GameSettings */

/** @type {GameSettings} */
export const USUAL_GAME = { rule: "freestyle", swap2: false, size: 15, clock: null };

/**
 * @param {GameSettings} settings
 * @returns {[number, number]}
 */
const clockOf = ({ clock }) => [(clock?.base_ms ?? 0) / 60_000, (clock?.increment_ms ?? 0) / 1000];

/** @param {GameSettings} settings */
export function gameSummary(settings) {
  const clock = settings.clock && clockName(clockOf(settings));
  return [settingsName(settings), settings.swap2 && "Swap2", clock].filter(Boolean).join(" · ");
}

/** @param {GameSettings} initial */
export function gameFields(initial) {
  const rule = selectField(t("game.rule"), keysOf(RULES), initial.rule, ruleName, (name) => t(RULES[name][1]));
  const swap2 = selectField(
    t("game.opening"),
    [false, true],
    initial.swap2,
    (swaps) => (swaps ? "Swap2" : label("game.free_opening")),
    (swaps) => (swaps ? t("game.swap2_help") : ""),
  );
  const size = selectField(t("game.size"), SIZES, initial.size, (lines) => `${lines} × ${lines}`);
  const clock = selectField(t("game.clock"), CLOCKS, clockOf(initial), clockName);
  /** @returns {GameSettings} */
  const read = () => {
    const [minutes, seconds] = clock.value;
    const time = minutes ? { base_ms: minutes * 60_000, increment_ms: seconds * 1000 } : null;
    return { rule: rule.value, swap2: swap2.value, size: size.value, clock: time };
  };
  return { fields: [rule, swap2, size, clock], read };
}

/** @param {FormOwner} owner */
export function gomokuButtons(owner) {
  const playAi = () => owner.props.session.enter({ create: { gomoku: { black: "me", white: { ai: 3 } } } });
  return [
    button(t("game.play_ai"), playAi, PRIMARY),
    button(t("game.play_person"), () => openGameForm(owner, "me", "open", true)),
    button(t("game.watch_ais"), () => openGameForm(owner, { ai: 7 }, { ai: 7 })),
    button(t("web.custom_game"), () => openGameForm(owner, "me", { ai: 3 })),
  ];
}

/**
 * @param {FormOwner} owner
 * @param {Wire.SeatChoice} blackSeat
 * @param {Wire.SeatChoice} whiteSeat
 * @param {boolean} [isForClassmate] Asks for an opponent and a colour, and not for each seat.
 */
function openGameForm(owner, blackSeat, whiteSeat, isForClassmate) {
  const classmates = () =>
    owner.props.session.classmates.sort((one, other) => one.name.localeCompare(other.name, language()));
  const opponent = selectField(
    t("console.opponent"),
    () => [null, ...classmates()],
    null,
    (classmate) => classmate?.name ?? label("game.seat_open"),
    () => t("web.opponent_help"),
  );
  const own = selectField(t("game.own_colour"), COLOURS, "black", colourName);
  const black = selectField(
    colourName("black"),
    SEATS,
    blackSeat,
    seatName,
    (seat) => seatHelp(seat) || t("game.seat_help"),
  );
  const white = selectField(colourName("white"), SEATS, whiteSeat, seatName, seatHelp);
  const settings = gameFields(USUAL_GAME);
  const submit = () => {
    const isSwapped = own.value === "white";
    const gomoku = {
      black: isSwapped ? white.value : black.value,
      white: isSwapped ? black.value : white.value,
      opponent: opponent.value?.player ?? null,
      ...settings.read(),
    };
    return owner.props.session.tryToEnter({ create: { gomoku } });
  };
  openDialog(owner, {
    title: t("game.new"),
    submitLabel: label("game.start"),
    fields: [...(isForClassmate ? [opponent, own] : [black, white]), ...settings.fields],
    submit,
  });
}

/** @param {import("../ui/room.js").RoomScreen<Wire.GameView>} screen */
export function openSeatsForm(screen) {
  const [{ room }, game] = [screen.inRoom, screen.props.view];
  const mayChange = (/** @type {Wire.Colour} */ colour) => screen.allows(`seat_${colour}`);
  const seats = COLOURS.filter(mayChange).map((colour) => {
    const ai = game[`${colour}_ai`];
    /** @type {Wire.SeatChoice} */
    const now = game[`${colour}_id`] ? "me" : ai ? { ai } : "open";
    const choices = SEATS.filter((seat) => typeof seat === "string" || seat.ai === ai || screen.allows("seat_ai"));
    return {
      colour,
      now,
      field: selectField(colourName(colour), choices, now, seatName, () => t("game.handover_help")),
    };
  });
  const submit = () => {
    for (const { colour, now, field } of seats) {
      if (seatName(field.value) !== seatName(now)) screen.send({ seat: { room, colour, to: field.value } });
    }
    return undefined;
  };
  openDialog(screen, {
    title: t("game.seats"),
    isPossible: () => COLOURS.some(mayChange),
    submitLabel: label("game.change"),
    fields: seats.map(({ field }) => field),
    submit,
  });
}
