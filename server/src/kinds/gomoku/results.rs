//! What standings and exports learn of a game.

use gridhall_games::gomoku::record::Ending;
use gridhall_games::gomoku::{Colour, Game, Level};
use gridhall_protocol::gomoku::Occupant;
use gridhall_protocol::{Lang, PlayerId, Text, gomoku_text, tr};

use super::facts::{Reason, Seat};
use super::seats::Handover;
use super::state::Gomoku;
use crate::room::{AnyRoom, Players};

/// A seat can change hands without end, and a spreadsheet's cell has a limit.
pub const MOST_HANDOVERS: usize = 10;

impl Gomoku {
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Swap2 can exchange the colours, so this need not be who began in that seat.
    pub fn player(&self, colour: Colour) -> Option<PlayerId> {
        self.seat(colour).player()
    }

    pub fn is_finished(&self) -> bool {
        self.result.is_some()
    }

    /// `None` for a game that goes on, or was closed before its end.
    pub fn ending(&self) -> Option<Ending> {
        let end = self.result.as_ref().filter(|end| end.reason != Reason::Closed)?;
        Some(match (end.winner, end.reason) {
            (None, _) => Ending::Draw,
            (Some(winner), Reason::Resign) => Ending::WinByResignation(winner),
            (Some(winner), Reason::Time) => Ending::WinOnTime(winner),
            (Some(winner), Reason::Forfeit | Reason::Abandoned) => Ending::WinByForfeit(winner),
            (Some(winner), _) => Ending::Win(winner),
        })
    }

    /// The AI's level, if this colour made five against it from an empty board, with no hint, undo, program or change of seats.
    pub fn level_beaten_by(&self, colour: Colour) -> Option<Level> {
        let end = self.result.as_ref()?;
        let has_won = end.winner == Some(colour) && end.reason == Reason::Five;
        let kept_seats = self.handovers.is_empty() && self.former_players.is_empty();
        let is_unaided =
            self.hints == 0 && self.undos == 0 && kept_seats && self.programs.is_empty();
        self.seat(colour.other())
            .level()
            .filter(|_| has_won && is_unaided && self.setup.start.is_empty())
    }

    pub(super) fn start_note(&self) -> Option<Text> {
        let count = self.setup.start.len();
        (count > 0).then(|| Text::new(|lang| tr!(lang, "study.from_position", count = count)))
    }

    /// Black's and White's.
    pub fn names(&self, players: &dyn Players, lang: Lang) -> [String; 2] {
        self.seats.map(|seat| name_in(seat, players, lang))
    }

    /// How it ended, and all that makes the result less than the players' own.
    pub fn remarks(&self, players: &dyn Players, lang: Lang) -> String {
        let handover = |&Handover { after, colour, from, to }: &Handover| {
            let [from, to] = [from, to].map(|seat| name_in(seat, players, lang));
            let colour = gomoku_text::colour(lang, colour);
            tr!(lang, "export.handover", after = after, colour = colour, from = from, to = to)
        };
        let mut remarks = vec![self.description(players, lang).status];
        remarks.extend(self.start_note().map(|note| note.get(lang).to_owned()));
        remarks.extend(self.handovers.iter().take(MOST_HANDOVERS).map(handover));
        remarks.extend((self.undos > 0).then(|| tr!(lang, "export.undos", count = self.undos)));
        remarks.extend((self.clears > 0).then(|| tr!(lang, "export.clears", count = self.clears)));
        remarks.extend((self.hints > 0).then(|| tr!(lang, "export.hints", count = self.hints)));
        remarks.extend(
            self.programs
                .iter()
                .map(|&it| tr!(lang, "gomoku.program_plays", name = players.name(it))),
        );
        remarks.join("; ")
    }
}

pub fn name_in(seat: Seat, players: &dyn Players, lang: Lang) -> String {
    match seat {
        Seat::Player(player) => players.name(player),
        Seat::Ai(level) => gomoku_text::sitter(lang, Occupant::Ai(level)),
        Seat::Open => gomoku_text::sitter(lang, Occupant::Open),
    }
}
