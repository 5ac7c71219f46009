//! The names of the first release still mean the same types.

use std::any::TypeId;

use gridhall_games::{gomoku, puzzle, tour};

#[test]
fn each_old_name_is_an_alias() {
    assert_eq!(TypeId::of::<gomoku::Outcome>(), TypeId::of::<gomoku::BoardResult>());
    assert_eq!(TypeId::of::<puzzle::Home>(), TypeId::of::<puzzle::BlankPosition>());
    assert_eq!(TypeId::of::<puzzle::Tally>(), TypeId::of::<puzzle::InversionCount>());
    assert_eq!(TypeId::of::<tour::Hand>(), TypeId::of::<tour::ManualTour>());
    assert_eq!(TypeId::of::<tour::Trail>(), TypeId::of::<tour::PartialTour>());
    assert_eq!(TypeId::of::<tour::Outcome>(), TypeId::of::<tour::SearchResult>());
    assert_eq!(TypeId::of::<tour::Pass>(), TypeId::of::<tour::ValidTour>());
}
