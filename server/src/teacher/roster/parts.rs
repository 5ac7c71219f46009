//! A class list that comes in several frames.

use gridhall_protocol::class::Listed;
use gridhall_protocol::command::TeacherCommand;

use crate::limits;
use crate::refusal::{Refusal, require};

/// The students of one connection's `roster_part` commands.
#[derive(Default)]
pub struct RosterParts(Vec<Listed>);

impl RosterParts {
    /// Keeps the students of a part, and puts those that were kept into the command that ends the
    /// list. Each says how many came before it, so a list that has lost a part is refused.
    pub fn join(&mut self, command: &mut TeacherCommand) -> Result<(), Refusal> {
        let (students, after, is_last) = match command {
            TeacherCommand::RosterPart(part) => (&mut part.students, part.after, false),
            TeacherCommand::SetRoster(set) | TeacherCommand::PreviewRoster(set) => {
                (&mut set.students, set.after.unwrap_or(0), true)
            }
            _ => return Ok(()),
        };
        let mut all = Some(std::mem::take(&mut self.0)).filter(|_| after > 0).unwrap_or_default();
        require!(all.len() == after as usize, Stale, "class.roster_part_lost");
        all.append(students);
        let most = limits::PLAYERS;
        require!(all.len() <= most, TooMany, "class.roster_too_long", most = most);
        *(if is_last { students } else { &mut self.0 }) = all;
        Ok(())
    }
}
