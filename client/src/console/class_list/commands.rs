//! A class list as commands, each small enough for one frame.

use gridhall_protocol::class::{Listed, SetRoster};
use gridhall_protocol::command::RosterPart;
use gridhall_protocol::{Command, MAX_REQUEST_BYTES, complete};

/// The rest of a frame is for the command's other fields, with the class's name.
const MOST_BYTES: usize = MAX_REQUEST_BYTES - 1024;

/// The parts, and then the command that `last` makes of the rest.
pub fn for_list(
    class: Option<&str>,
    list: Vec<Listed>,
    last: fn(SetRoster) -> Command,
) -> Vec<Command> {
    let (mut commands, mut students, mut bytes, mut after) = (Vec::new(), Vec::new(), 0, 0);
    for student in list {
        // JSON is the longer encoding.
        let size = serde_json::to_vec(&student).map_or(0, |json| json.len() + 1);
        if bytes + size > MOST_BYTES {
            let students = std::mem::take(&mut students);
            let count = students.len() as u32;
            commands.push(Command::RosterPart(complete!(RosterPart { students, after })));
            (bytes, after) = (0, after + count);
        }
        bytes += size;
        students.push(student);
    }
    let (class, after) = (class.map(String::from), Some(after));
    commands.push(last(complete!(SetRoster { students, class, after })));
    commands
}
