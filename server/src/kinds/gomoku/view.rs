//! What each viewer of a gomoku room is shown.

use gridhall_games::gomoku::{Colour, Outcome};
use gridhall_protocol::gomoku::{
    self as wire, ClockView, GameResult, GameView, Occupant, PaceView,
};
use gridhall_protocol::{Lang, PlayerId, Text, complete, gomoku_text, tr};

use super::clock::Clock;
use super::facts::{OfferKind, Reason, Seat, TimeControl};
use super::results::{MOST_HANDOVERS, name_in};
use super::seats::Handover;
use super::state::{GameEnd, Gomoku, Offer};
use crate::kinds::commentary::commentary;
use crate::room::{Asker, Context, Description, Ms};

/// What a viewer sees besides the board. The default is for a student who may get no help.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Audience {
    hint: bool,
    commentary: bool,
    /// What the AI thinks.
    analysis: bool,
}

impl Gomoku {
    pub(super) fn audience_of(&self, viewer: Option<Asker>, context: &Context<'_>) -> Audience {
        let policy = context.policy;
        let is_over_or_show = self.result.is_some() || self.is_exhibition();
        let is_informed = match viewer {
            Some(viewer) if context.is_in_contest(viewer.player) => return Audience::default(),
            _ if is_over_or_show => true,
            Some(viewer) if self.colour_of(viewer.player).is_some() => {
                let commentary = self.threats_asked && self.has_ai() && !policy.no_hints;
                return Audience { hint: true, commentary, analysis: false };
            }
            // Two people who play in the classroom can see its screens.
            _ if policy.is_shown_to_class() && self.has_ai() => true,
            Some(viewer) => viewer.teacher || !(self.is_set_by_teacher() || policy.no_hints),
            // The player can open a wall too.
            None => false,
        };
        let analysis = is_informed && (is_over_or_show || self.has_ai());
        Audience { hint: true, commentary: is_informed, analysis }
    }

    pub(super) fn game_view(&self, audience: Audience, context: &Context<'_>) -> GameView {
        let name = |seat| match seat {
            Seat::Open => None,
            Seat::Player(player) => Some(context.name(player)),
            Seat::Ai(level) => Some(gomoku_text::sitter(Lang::En, Occupant::Ai(level))),
        };
        let is_away =
            |&colour: &Colour| self.seat(colour).player().is_some_and(|p| !context.is_present(p));
        let handover = |&Handover { after, colour, from, to }: &Handover| {
            complete!(wire::Handover {
                after: after as u16,
                colour,
                from: name(from),
                to: name(to),
                from_ai: from.level(),
                to_ai: to.level(),
            })
        };
        let ([black, white], informed) = (self.seats, audience.analysis);
        let shows_evaluations = informed && self.evaluations.iter().any(Option::is_some);
        let pace = complete!(PaceView { paused: self.paused, step_ms: self.step_ms });
        let mut view = complete!(GameView {
            size: self.game.size(),
            rule: self.game.rule(),
            moves: self.game.moves().to_vec(),
            black: name(black),
            black_id: black.player(),
            black_ai: black.level(),
            white: name(white),
            white_id: white.player(),
            white_ai: white.level(),
            away: Colour::BOTH.into_iter().filter(is_away).collect(),
            creator: self.setup.creator,
            turn: self.game.turn(),
            opening: self.opening(),
            forbidden: self.game.forbidden_points(),
            result: self.result.as_ref().map(|end| self.result_view(end)),
            offer: self.offer.map(offer_view),
            clock: self.clock.as_ref().map(|clock| clock_view(clock, context.now)),
            pace: self.is_exhibition().then_some(pace),
            hint: self.thinking.hint.filter(|_| audience.hint),
            analysis: self.thinking.analysis.as_ref().filter(|_| informed).cloned(),
            evaluations: if shows_evaluations { self.evaluations.clone() } else { Vec::new() },
            handovers: self.handovers.iter().map(handover).collect(),
            review: self.thinking.review.as_ref().filter(|_| informed).cloned(),
            result_text: None,
            overruled: self.overruled.as_ref().map(|end| self.result_view(end)),
            undos: self.undos,
            clears: self.clears,
            hints: self.hints,
            invited: self.invited.map(|player| context.name(player)),
            invited_id: self.invited,
            declined: self.declined.map(offer_view),
            notes: self.notes(context),
            programs: self.programs_seated(context).map(|(colour, _)| colour).collect(),
            commentary: (audience.commentary)
                .then(|| commentary(&self.game, self.thinking.begun_win.filter(|_| informed))),
            suggestion: self.suggestion(),
        });
        let sentence = |lang| gomoku_text::result(lang, &view).unwrap_or_default();
        view.result_text = self.result.is_some().then(|| Text::new(sentence));
        view
    }

    /// Those who are connected as a program, or for whom one has played.
    fn programs_seated(&self, context: &Context<'_>) -> impl Iterator<Item = (Colour, PlayerId)> {
        let seated =
            Colour::BOTH.into_iter().filter_map(|colour| Some((colour, self.player(colour)?)));
        seated.filter(|&(_, player)| {
            self.programs.contains(&player) || (!self.is_finished() && context.is_program(player))
        })
    }

    fn notes(&self, context: &Context<'_>) -> Vec<Text> {
        let counts = [
            ("game.undos", self.undos),
            ("game.clears", self.clears),
            ("tiles.win.hints", self.hints),
        ];
        let help = counts.into_iter().filter(|&(_, count)| count > 0);
        let help = help.map(|(key, count)| Text::new(|lang| tr!(lang, key, count = count)));
        let handovers = self.handovers.iter().rev().take(MOST_HANDOVERS).map(|handover| {
            Text::new(|lang| {
                let [from, to] =
                    [handover.from, handover.to].map(|it| name_in(it, &**context, lang));
                tr!(lang, "game.handover", number = handover.after / 2 + 1, from = from, to = to)
            })
        });
        let programs = self.programs_seated(context).map(|(_, player)| {
            Text::new(|lang| tr!(lang, "gomoku.program_plays", name = context.name(player)))
        });
        let start = self.start_note();
        let mut levels = Vec::from_iter(self.seats.into_iter().filter_map(Seat::level));
        levels.dedup();
        let levels = levels.into_iter().map(|level| {
            Text::new(|lang| {
                tr!(lang, "level.note", level = level, sees = gomoku_text::level(lang, level))
            })
        });
        programs.chain(start).chain(help).chain(handovers).chain(levels).collect()
    }

    fn result_view(&self, end: &GameEnd) -> GameResult {
        let line = match self.game.outcome() {
            Some(Outcome::Five { line, .. }) if end.reason == Reason::Five => line.clone(),
            _ => Vec::new(),
        };
        let reason = match end.reason {
            Reason::Five => wire::Reason::Five,
            Reason::Resign => wire::Reason::Resign,
            Reason::Time => wire::Reason::Time,
            Reason::Agreement => wire::Reason::Agreement,
            Reason::FullBoard => wire::Reason::FullBoard,
            Reason::Closed => wire::Reason::Closed,
            Reason::Adjudication => wire::Reason::Adjudication,
            Reason::Forfeit => wire::Reason::Forfeit,
            Reason::Abandoned => wire::Reason::Abandoned,
        };
        complete!(GameResult { winner: end.winner, reason, line, cause: end.cause.clone() })
    }
}

fn offer_view(Offer { id, kind, by }: Offer) -> wire::Offer {
    let kind = match kind {
        OfferKind::Undo => wire::OfferKind::Undo,
        OfferKind::Clear => wire::OfferKind::Clear,
        OfferKind::Draw => wire::OfferKind::Draw,
        OfferKind::Rematch => wire::OfferKind::Rematch,
    };
    complete!(wire::Offer { id, kind, by })
}

fn clock_view(clock: &Clock, now: Ms) -> ClockView {
    let TimeControl { base_ms, increment_ms } = clock.control;
    complete!(ClockView {
        black_ms: clock.left(Colour::Black, now),
        white_ms: clock.left(Colour::White, now),
        running: clock.running(),
        control: complete!(wire::TimeControl { base_ms, increment_ms }),
    })
}

pub fn describe(view: &GameView, lang: Lang) -> Description {
    let occupants = Colour::BOTH.map(|colour| view.sitter(colour));
    let [black, white] = Colour::BOTH.map(|colour| {
        let name = gomoku_text::sitter(lang, view.sitter(colour));
        if view.programs.contains(&colour) {
            tr!(lang, "gomoku.program_name", name = name)
        } else {
            name
        }
    });
    let has_free_seat = occupants.contains(&Occupant::Open);
    let progress = || match &view.invited {
        Some(name) => tr!(lang, "gomoku.seat_kept", name = name),
        None if has_free_seat && !view.away.is_empty() => tr!(lang, "gomoku.creator_away"),
        None if has_free_seat => tr!(lang, "gomoku.seat_free"),
        None => tr!(lang, "gomoku.moves", count = view.moves.len()),
    };
    Description {
        title: tr!(lang, "gomoku.versus", black = black, white = white),
        detail: gomoku_text::settings(lang, view),
        status: gomoku_text::result(lang, view).unwrap_or_else(progress),
    }
}
