//! Reading a message from a newer host, which holds a value that one of our enums lacks.

use serde_json::Value;
use serde_path_to_error::Segment;

use crate::{Message, Text, tr};

/// Each unknown value costs one more reading of the message.
const MOST_LEFT_OUT: usize = 64;

/// The message without its unknown values. `None` if it is unreadable for another reason.
pub fn decode_without(bytes: &[u8]) -> Option<Message> {
    let mut json: Value = serde_json::from_slice(bytes).ok()?;
    for left_out in 0..MOST_LEFT_OUT {
        let error = match serde_path_to_error::deserialize(&json) {
            Ok(Message::Room(mut update)) => {
                update.notice.get_or_insert(Text::new(|lang| tr!(lang, "notice.unknown_value")));
                return Some(Message::Room(update));
            }
            Ok(message) => return Some(message),
            Err(error) => error,
        };
        // A part that cannot do without a field that was left out is left out in turn.
        let cause = error.inner().to_string();
        let lacks_field = left_out > 0 && cause.starts_with("missing field");
        if !(cause.starts_with("unknown variant") || lacks_field) {
            return None;
        }
        leave_out(&mut json, &Vec::from_iter(error.path()))?;
    }
    None
}

fn leave_out(json: &mut Value, path: &[&Segment]) -> Option<()> {
    // A row of a list goes whole: with a default in one field, it would pass for another row.
    let path = match path {
        [.., Segment::Seq { .. }, Segment::Map { .. }] => &path[..path.len() - 1],
        _ => path,
    };
    let (last, parents) = path.split_last()?;
    let mut parent = json;
    for segment in parents {
        parent = match segment {
            Segment::Seq { index } => parent.get_mut(index)?,
            Segment::Map { key } | Segment::Enum { variant: key } => parent.get_mut(key)?,
            Segment::Unknown => return None,
        };
    }
    match last {
        Segment::Seq { index } => drop(parent.as_array_mut()?.remove(*index)),
        // Without its view, a room of a newer kind would pass for an empty gomoku board.
        Segment::Map { key } if key != "view" => drop(parent.as_object_mut()?.remove(key)?),
        _ => return None,
    }
    Some(())
}
