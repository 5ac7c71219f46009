//! Judging the commands that play the game and fill its seats.

use std::ops::RangeInclusive;

use gridhall_games::gomoku::{Colour, Game, Illegal, Point};
use gridhall_protocol::class::Games;
use gridhall_protocol::command::Pace;
use gridhall_protocol::gomoku::{ChangeSeat, NewGame, OfferKind, Place, Reason, SeatChoice};
use gridhall_protocol::{Code, Command, PlayerId, gomoku_text, printable};

use super::facts::{Fact, Seat, Setup};
use super::{Gomoku, Verdict};
use crate::limits;
use crate::refusal::{Refusal, refusal, require};
use crate::room::{Asker, Scene};

const BASE_MS: RangeInclusive<u64> = 100..=3 * 60 * 60 * 1000;
const MOST_INCREMENT_MS: u64 = 3 * 60 * 1000;

type Facts = Result<Vec<Fact>, Refusal>;

/// The first facts of the room that `creator` asks for.
pub fn create(creator: PlayerId, new: &NewGame, seed: u64) -> Facts {
    let NewGame { size, rule, clock, swap2, .. } = *new;
    let seats = [new.black, new.white].map(|choice| seat_for(choice, creator));
    open(Setup { size, rule, clock, swap2, seats, creator: Some(creator), seed })
}

/// The first facts of a game that the teacher makes for the class.
pub fn assign(seats: [Seat; 2], games: &Games, seed: u64) -> Facts {
    let Games { size, rule, clock, swap2, .. } = *games;
    open(Setup { size, rule, clock, swap2, seats, creator: None, seed })
}

fn open(setup: Setup) -> Facts {
    let (size, least, most) = (setup.size, Game::SIZES.start(), Game::SIZES.end());
    let fits = Game::SIZES.contains(&size);
    require!(fits, BadSetting, "gomoku.refusal.size", size = size, least = least, most = most);
    if let Some(clock) = setup.clock {
        let fits = BASE_MS.contains(&clock.base_ms) && clock.increment_ms <= MOST_INCREMENT_MS;
        require!(fits, BadSetting, "gomoku.refusal.clock");
    }
    Ok(vec![Fact::Opened(setup)])
}

fn seat_for(choice: SeatChoice, asker: PlayerId) -> Seat {
    match choice {
        SeatChoice::Me => Seat::Player(asker),
        SeatChoice::Ai(level) => Seat::Ai(level),
        _ => Seat::Open,
    }
}

fn refuse_stone(illegal: Illegal) -> Refusal {
    let code = match illegal {
        Illegal::GameOver => Code::GameOver,
        Illegal::OffBoard { .. } => Code::OffBoard,
        Illegal::Occupied { .. } => Code::Occupied,
        Illegal::Forbidden { .. } => Code::Forbidden,
    };
    Refusal::new(code, |lang| gomoku_text::illegal(lang, illegal))
}

impl Gomoku {
    pub(super) fn judge(&self, asker: Asker, command: &Command, scene: &Scene<'_>) -> Verdict {
        let facts = match command {
            Command::Place(place) => self.place(asker, place),
            Command::Join(_) => self.join(asker),
            Command::Leave(_) => Ok(self.leave(asker)),
            Command::Close(_) => self.close(asker),
            Command::Seat(change) => self.reseat(asker, change),
            Command::Resign(_) => self.resign(asker),
            Command::Hint(_) => self.hint(asker),
            Command::Pace(pace) => self.set_pace(asker, pace),
            Command::Step(_) => self.step(asker),
            Command::Choose(choose) => self.choose(asker, choose),
            Command::Review(_) => self.review(),
            Command::Adjudicate(ruling) => self.adjudicate(asker, ruling.winner),
            Command::Undo(at) => return self.ask(asker, OfferKind::Undo, at.position, scene),
            Command::Clear(at) => return self.ask(asker, OfferKind::Clear, at.position, scene),
            Command::Draw(at) => return self.ask(asker, OfferKind::Draw, at.position, scene),
            Command::Rematch(_) => {
                return self.ask(asker, OfferKind::Rematch, self.position, scene);
            }
            Command::Answer(answer) => return self.answer(asker, answer, scene),
            _ => Err(refusal!(NotAllowed, "refusal.wrong_room")),
        };
        facts.map(Into::into)
    }

    pub(super) fn seated(&self, asker: Asker) -> Result<Colour, Refusal> {
        let colour = self.colour_of(asker.player);
        colour.ok_or_else(|| refusal!(NotAllowed, "gomoku.refusal.not_seated"))
    }

    pub(super) fn is_run_by(&self, asker: Asker) -> bool {
        asker.teacher || self.setup.creator == Some(asker.player)
    }

    pub(super) fn ensure_live(&self) -> Result<(), Refusal> {
        if self.result.is_some() { Err(refuse_stone(Illegal::GameOver)) } else { Ok(()) }
    }

    pub(super) fn ensure_at(&self, position: u64) -> Result<(), Refusal> {
        require!(position == self.position, Stale, "gomoku.refusal.stale");
        Ok(())
    }

    fn ensure_turn(&self, colour: Colour) -> Result<(), Refusal> {
        require!(colour == self.to_act(), NotYourTurn, "gomoku.refusal.not_your_turn");
        require!(!self.awaits_choice(), NotNow, "gomoku.refusal.choose_first");
        Ok(())
    }

    fn place(&self, asker: Asker, place: &Place) -> Facts {
        let colour = self.seated(asker)?;
        self.ensure_live()?;
        self.ensure_at(place.position)?;
        self.ensure_turn(colour)?;
        let at: Point = place.at.parse().map_err(|_| {
            let (point, size) = (printable(&place.at, 8), self.game.size());
            refusal!(OffBoard, "gomoku.illegal.off_board", point = point, size = size)
        })?;
        self.game.check(at).map_err(refuse_stone)?;
        Ok(vec![Fact::StonePlaced { at, black_chance: None }])
    }

    fn join(&self, asker: Asker) -> Facts {
        // A repeated join must not take the other seat as well.
        if self.colour_of(asker.player).is_some() {
            return Ok(Vec::new());
        }
        let free = Colour::BOTH.into_iter().find(|&colour| self.seat(colour) == Seat::Open);
        let colour = free.ok_or_else(|| refusal!(RoomFull, "gomoku.refusal.full"))?;
        self.ensure_live()?;
        Ok(vec![Fact::SeatChanged { colour, to: Seat::Player(asker.player) }])
    }

    /// Before the first stone, leaving gives a seat up, and the last to leave closes the room.
    fn leave(&self, asker: Asker) -> Vec<Fact> {
        let colour = self.colour_of(asker.player);
        let is_creator = self.setup.creator == Some(asker.player);
        let is_fixed =
            self.result.is_some() || !self.game.moves().is_empty() || self.is_set_by_teacher();
        if is_fixed || !(colour.is_some() || is_creator) {
            Vec::new()
        } else if self.players().all(|player| player == asker.player) {
            vec![Fact::Ended { winner: None, reason: Reason::Closed }]
        } else {
            Vec::from_iter(colour.map(|colour| Fact::SeatChanged { colour, to: Seat::Open }))
        }
    }

    fn close(&self, asker: Asker) -> Facts {
        let is_own = self.is_run_by(asker) || self.colour_of(asker.player).is_some();
        require!(is_own, NotAllowed, "refusal.creator_only");
        require!(
            asker.teacher || !self.is_set_by_teacher(),
            NotAllowed,
            "gomoku.refusal.set_by_teacher"
        );
        self.ensure_live()?;
        let alone = self.players().all(|player| player == asker.player);
        require!(alone || asker.teacher, NotAllowed, "gomoku.refusal.others_playing");
        Ok(vec![Fact::Ended { winner: None, reason: Reason::Closed }])
    }

    fn reseat(&self, asker: Asker, change: &ChangeSeat) -> Facts {
        require!(!self.is_set_by_teacher(), NotAllowed, "gomoku.refusal.set_by_teacher");
        let (colour, to) = (change.colour, seat_for(change.to, asker.player));
        let allowed = match self.seat(colour) {
            Seat::Player(holder) => holder == asker.player,
            Seat::Open | Seat::Ai(_) => self.is_run_by(asker),
        };
        require!(allowed, NotAllowed, "gomoku.refusal.not_your_seat");
        self.ensure_live()?;
        Ok(Vec::from_iter((to != self.seat(colour)).then_some(Fact::SeatChanged { colour, to })))
    }

    fn resign(&self, asker: Asker) -> Facts {
        let winner = self.seated(asker)?.other();
        self.ensure_live()?;
        Ok(vec![match self.seat(winner) {
            Seat::Open => Fact::Ended { winner: None, reason: Reason::Closed },
            _ => Fact::Ended { winner: Some(winner), reason: Reason::Resign },
        }])
    }

    fn adjudicate(&self, asker: Asker, winner: Option<Colour>) -> Facts {
        require!(asker.teacher, NotAllowed, "refusal.teacher_only");
        self.ensure_live()?;
        Ok(vec![Fact::Ended { winner, reason: Reason::Adjudication }])
    }

    fn review(&self) -> Facts {
        require!(self.result.is_some(), NotNow, "gomoku.refusal.not_over");
        Ok(vec![Fact::ReviewAsked])
    }

    fn hint(&self, asker: Asker) -> Facts {
        let colour = self.seated(asker)?;
        self.ensure_live()?;
        require!(self.has_ai(), NotAllowed, "gomoku.refusal.no_hint");
        self.ensure_turn(colour)?;
        Ok(Vec::from_iter((!self.hint_asked).then_some(Fact::HintAsked)))
    }

    fn set_pace(&self, asker: Asker, pace: &Pace) -> Facts {
        self.ensure_leads_exhibition(asker)?;
        let step_ms = limits::checked_step(pace.step_ms.unwrap_or(self.pace.step_ms))?;
        Ok(vec![Fact::PaceSet { paused: pace.paused.unwrap_or(self.pace.paused), step_ms }])
    }

    fn step(&self, asker: Asker) -> Facts {
        self.ensure_leads_exhibition(asker)?;
        let pause = Fact::PaceSet { paused: true, step_ms: self.pace.step_ms };
        Ok((!self.pace.paused).then_some(pause).into_iter().chain([Fact::Stepped]).collect())
    }

    fn ensure_leads_exhibition(&self, asker: Asker) -> Result<(), Refusal> {
        require!(self.is_run_by(asker), NotAllowed, "refusal.creator_only");
        require!(self.is_exhibition(), NotNow, "gomoku.refusal.not_exhibition");
        self.ensure_live()
    }
}
