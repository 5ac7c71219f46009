import { label, t } from "../lib/i18n.js";

/**
 * The round, and where the student stands in it. `undefined` unless they are in a tournament.
 * @param {Wire.Tournament | null | undefined} tournament
 * @param {string | undefined} me
 * @returns {[heading: string, ...sentences: string[]] | undefined}
 */
export function ownStanding(tournament, me) {
  const mine = tournament?.standings.find(({ player }) => player === me);
  if (!tournament || !mine) return undefined;
  const { round, rounds, standings, finished, byes, in_break } = tournament;
  return [
    finished ? t("tournament.is_over") : label("tournament.round", { round, rounds }),
    ...(!finished && byes.includes(mine.player) ? [t("tournament.own_bye", { round })] : []),
    ...(in_break ? [label("tournament.in_break")] : []),
    label("tournament.own_place", { rank: mine.rank, of: standings.length, points: mine.half_points / 2 }),
  ];
}
