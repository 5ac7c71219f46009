//! Students' PINs: making them, and limiting the guesses at each.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;

use gridhall_games::typed;
use gridhall_protocol::PlayerId;
use rand::Rng;

use super::keys::hash;
use crate::clock::Ms;
use crate::refusal::{Refusal, refusal, require};
use crate::store::PlayerRow;
use crate::sync::lock;

/// A larger class gets six digits, so that its PINs stay a small part of all possible ones.
const MOST_WITH_FOUR_DIGITS: usize = 500;
const FREE_MISTAKES: u32 = 5;
/// After the free mistakes. It doubles with each further one.
const FIRST_WAIT_MS: Ms = 30_000;
const LONGEST_WAIT_MS: Ms = 15 * 60_000;

/// A PIN that is not among `taken`, to which it is added.
pub fn new_pin(taken: &mut HashSet<String>) -> String {
    let digits = if taken.len() < MOST_WITH_FOUR_DIGITS { 4 } else { 6 };
    loop {
        let pin =
            format!("{:01$}", rand::rng().random_range(0..10_u32.pow(digits)), digits as usize);
        if taken.insert(pin.clone()) {
            return pin;
        }
    }
}

struct Mistakes {
    /// A new PIN ends the wait, so the teacher can let in a student whom another has locked out.
    pin: String,
    count: u32,
    wait_ends: Ms,
}

#[derive(Default)]
pub struct PinGuesses(Mutex<HashMap<PlayerId, Mistakes>>);

impl PinGuesses {
    /// During a wait the right PIN is refused too. Otherwise the wait would slow no guesser.
    pub fn check(&self, student: &PlayerRow, typed: Option<&str>, now: Ms) -> Result<(), Refusal> {
        let typed: String = typed::plain(typed.unwrap_or_default()).split_whitespace().collect();
        require!(!typed.is_empty(), BadPin, "pin.needed");
        let pin = student.pin.clone().unwrap_or_default();
        let mut all = lock(&self.0);
        let earlier = all.get(&student.id).filter(|mistakes| mistakes.pin == pin);
        let (count, wait_ends) = earlier.map_or((0, 0), |it| (it.count, it.wait_ends));
        let minutes = wait_ends.saturating_sub(now).div_ceil(60_000);
        require!(minutes == 0, BadPin, "pin.wait", count = minutes);
        if hash(&typed) == hash(&pin) {
            all.remove(&student.id);
            return Ok(());
        }
        let doublings = (count + 1).checked_sub(FREE_MISTAKES);
        let wait =
            doublings.map_or(0, |times| (FIRST_WAIT_MS << times.min(8)).min(LONGEST_WAIT_MS));
        all.insert(student.id, Mistakes { pin, count: count + 1, wait_ends: now + wait });
        Err(refusal!(BadPin, "pin.wrong"))
    }
}

#[cfg(test)]
mod tests {
    use gridhall_protocol::Lang;

    use super::*;

    #[test]
    fn a_guesser_gets_eleven_tries_in_a_lesson_and_the_owner_gets_in_later() {
        let guesses = PinGuesses::default();
        let ada = PlayerRow { pin: Some("0421".into()), ..PlayerRow::default() };
        let was_tried = |now| {
            let refusal = guesses.check(&ada, Some("1111"), now).unwrap_err();
            refusal.sentence(Lang::En).contains("not your PIN")
        };
        assert_eq!((0..45 * 60).filter(|second| was_tried(second * 1000)).count(), 11);
        assert!(guesses.check(&ada, Some("0421"), 45 * 60_000).is_err());
        assert_eq!(guesses.check(&ada, Some("０４ ２１"), 60 * 60_000), Ok(()));
    }

    #[test]
    fn no_two_students_share_a_pin() {
        let mut taken = HashSet::new();
        let lengths: Vec<_> = (0..10_000).map(|_| new_pin(&mut taken).len()).collect();
        assert_eq!((taken.len(), lengths[499], lengths[500]), (10_000, 4, 6));
    }
}
