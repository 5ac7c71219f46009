//! For each action in a gomoku room, a command that stands for it.

use gridhall_games::gomoku::{Colour, Level};
use gridhall_protocol::command::{AtPosition, InRoom, Pace};
use gridhall_protocol::gomoku::{
    Adjudicate, Answer, ChangeSeat, Choice, Choose, Place, SeatChoice,
};
use gridhall_protocol::{Command, RoomAction, RoomId, complete};

use super::facts::Seat;
use super::state::Gomoku;
use crate::kinds::stones::any_legal_point;

pub fn sample_commands(state: &Gomoku, id: &RoomId) -> Vec<(RoomAction, Command)> {
    let (room, position) = (|| id.clone(), state.position);
    let at_position = || complete!(AtPosition { room: room(), position });
    let answer = |accept| complete!(Answer { room: room(), position, accept, offer: None });
    let ruling = |winner, overrule| complete!(Adjudicate { room: room(), winner, overrule });
    let mut samples = vec![
        (RoomAction::Accept, Command::Answer(answer(true))),
        (RoomAction::Decline, Command::Answer(answer(false))),
    ];
    if let Some(result) = &state.result {
        let other_winner = Some(result.winner.map_or(Colour::Black, Colour::other));
        samples.push((RoomAction::Review, Command::Review(InRoom::from(id))));
        samples.push((RoomAction::Overrule, Command::Adjudicate(ruling(other_winner, true))));
        return samples;
    }
    let place = complete!(Place { room: room(), position, at: any_legal_point(&state.game) });
    let choose = complete!(Choose { room: room(), position, choice: Choice::Black });
    let pace = complete!(Pace { room: room(), paused: None, step_ms: None });
    samples.extend([
        (RoomAction::Place, Command::Place(place)),
        (RoomAction::Choose, Command::Choose(choose)),
        (RoomAction::Undo, Command::Undo(at_position())),
        (RoomAction::Clear, Command::Clear(at_position())),
        (RoomAction::Draw, Command::Draw(at_position())),
        (RoomAction::Threats, Command::Threats(InRoom::from(id))),
        (RoomAction::Claim, Command::Claim(InRoom::from(id))),
        (RoomAction::Pace, Command::Pace(pace)),
        (RoomAction::Step, Command::Step(InRoom::from(id))),
        (RoomAction::Adjudicate, Command::Adjudicate(ruling(None, false))),
    ]);
    for (action, colour) in
        [RoomAction::SeatBlack, RoomAction::SeatWhite].into_iter().zip(Colour::BOTH)
    {
        let seat = |to| Command::Seat(complete!(ChangeSeat { room: room(), colour, to }));
        let holder = state.seat(colour);
        let other_holder = if holder == Seat::Open { SeatChoice::Me } else { SeatChoice::Open };
        let other_level = Level::nearest(if holder == Seat::Ai(Level::HARDEST) { 1 } else { 8 });
        samples.push((action, seat(other_holder)));
        samples.push((RoomAction::SeatAi, seat(SeatChoice::Ai(other_level))));
    }
    samples
}
