// What the teacher begins for the whole class, and the tournament that is going on.

import { gameFields, gameSummary, levelField, USUAL_GAME } from "../gomoku/forms.js";
import { ACTIVITIES } from "../kinds.js";
import { h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { range } from "../lib/numbers.js";
import { StoredValue } from "../lib/storage.js";
import { raceFields } from "../puzzle/forms.js";
import { button, PRIMARY } from "../ui/controls.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { selectField } from "../ui/fields.js";
import { table } from "../ui/tables.js";

/** @type {StoredValue<Wire.Games>} */
const games = new StoredValue("localStorage", "teacher games", { ...USUAL_GAME, level: 3 });
const BREAK_SECONDS = [null, 10, 30, 60, 120];

/** @param {SentenceKey} levelKey */
function gamesFields(levelKey) {
  const { fields, read } = gameFields(games.get());
  const level = levelField(t(levelKey), games.get().level);
  const readAndKeep = () => {
    games.set({ ...read(), level: level.value });
    return games.get();
  };
  return { fields: [level, ...fields], read: readAndKeep };
}

/** @param {number | null} initial */
const breakField = (initial) =>
  selectField(t("tournament.next_begins"), BREAK_SECONDS, initial, (seconds) =>
    seconds ? label("tournament.break_of", { seconds }) : t("web.teach.no_break"),
  );

/**
 * What a new activity would interrupt, if anything.
 * @param {TeacherSession} session
 */
function warning({ overview }) {
  return overview?.open ? t("web.teach.rooms_open", { open: overview.open, assigned: overview.assigned }) : "";
}

/**
 * @param {TeacherScreen} screen
 * @param {string} title
 * @param {{render: () => Child}[]} fields
 * @param {() => Wire.Command} command
 */
function openActivityForm(screen, title, fields, command) {
  const { session } = screen.props;
  const note = { render: () => warning(session) && h("p", "wrong", warning(session)) };
  openDialog(screen, {
    title,
    submitLabel: label("game.start"),
    fields: [note, ...fields],
    submit: () => session.submit(command()),
  });
}

/** @param {TeacherScreen} screen */
function openTournamentForm(screen) {
  const system = selectField(
    t("tournament.system"),
    /** @type {const} */ (["swiss", "round_robin"]),
    "swiss",
    (it) => t(it === "swiss" ? "tournament.swiss" : "tournament.round_robin"),
    (it) => t(it === "swiss" ? "tournament.swiss_help" : "tournament.round_robin_help"),
  );
  const rounds = selectField(t("tournament.rounds"), range(13), 0, (count) =>
    count ? `${count}` : label("tournament.enough_rounds"),
  );
  const [pause, { fields, read }] = [breakField(null), gameFields(games.get())];
  const swissRounds = { render: () => system.value === "swiss" && rounds.render() };
  openActivityForm(screen, t("tournament.title"), [system, swissRounds, pause, ...fields], () => ({
    start_tournament: {
      system: system.value,
      rounds: (system.value === "swiss" && rounds.value) || null,
      break_seconds: pause.value,
      games: read(),
    },
  }));
}

/** @param {TeacherScreen} screen */
export function activitiesCard(screen) {
  const { session } = screen.props;
  const send = () => session.send({ pair_all: games.get() });
  const pair = () =>
    warning(session) ? confirm(screen, `${warning(session)} ${t("web.teach.confirm_pair")}`, send) : send();
  const changeSettings = () => {
    const { fields, read } = gamesFields("console.odd_one");
    openDialog(screen, {
      title: t("web.teach.settings"),
      submitLabel: t("web.teach.save"),
      fields,
      submit: () => void read(),
    });
  };
  const againstAi = () => {
    const { fields, read } = gamesFields("console.opponent");
    openActivityForm(screen, t("console.against_ai"), fields, () => ({ ai_for_all: read() }));
  };
  const race = () => {
    const { fields, read } = raceFields();
    openActivityForm(screen, t("console.race"), fields, () => ({ race_for_all: read() }));
  };
  const demonstrate = () => {
    const render = () =>
      ACTIVITIES.map(({ heading, buttons }) =>
        h("section", "room-kind", h("h3", {}, t(heading)), h("div", "choices", buttons(screen))),
      );
    openDialog(screen, { title: t("web.teach.demonstrate"), fields: [{ render }], submit: () => undefined });
  };
  const { tournament, paused } = session.hall;
  const isNext =
    session.classmates.length > 0 && !session.overview?.assigned && !paused && (!tournament || tournament.finished);
  return h(
    "section",
    { class: "card activities", "aria-label": t("web.teach.activities") },
    button(t("console.pair"), pair, isNext ? PRIMARY : {}),
    button(gameSummary(games.get()), changeSettings, {
      key: "settings",
      class: "flat link",
      title: t("web.teach.settings"),
    }),
    h(
      "div",
      "choices",
      button(t("console.against_ai"), againstAi),
      button(t("console.race"), race),
      button(t("tournament.title"), () => openTournamentForm(screen)),
      button(t("web.teach.demonstrate"), demonstrate),
    ),
  );
}

/** @param {TeacherScreen} screen */
export function tournamentCard(screen) {
  const { session } = screen.props;
  const { tournament } = session.hall;
  if (!tournament) return null;
  const { round, rounds, playing, finished, in_break, standings, break_seconds } = tournament;
  const between = t(in_break ? "tournament.in_break" : "tournament.round_over");
  const state = finished ? t("tournament.finished") : playing ? t("tournament.playing", { count: playing }) : between;
  const end = () => session.send({ end_tournament: {} });
  const question = `${t("tournament.confirm_end")} ${label("tournament.playing", { count: playing })}`;
  const changeBreak = () => {
    const field = breakField(break_seconds);
    const submit = () => session.submit({ set_break: { break_seconds: field.value } });
    openDialog(screen, {
      title: label("tournament.change_break"),
      submitLabel: t("web.teach.save"),
      fields: [field],
      submit,
    });
  };
  const next = () => session.send({ next_round: { after: round } });
  const rows = standings.map(({ player, rank, name, half_points, wins, draws, losses }) => ({
    key: player,
    cells: [rank, name, half_points / 2, `${wins}-${draws}-${losses}`],
  }));
  return h(
    "section",
    "card rounds",
    h("h2", {}, `${label("tournament.round", { round, rounds })} · ${state}`),
    h(
      "div",
      "actions",
      finished
        ? button(label("tournament.put_away"), end)
        : [
            button(label("tournament.next_round"), next, playing ? {} : PRIMARY),
            button(label("tournament.change_break"), changeBreak),
            button(label("tournament.end"), () => confirm(screen, question, end)),
          ],
    ),
    h(
      "details",
      { open: playing === 0 },
      h("summary", {}, t("web.standings")),
      table([t("tournament.rank"), t("join.name"), t("tournament.points"), t("tournament.record")], rows),
    ),
  );
}
