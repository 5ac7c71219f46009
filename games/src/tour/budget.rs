//! How long a search may go on.

use serde::{Deserialize, Serialize};

/// How many steps pass between two looks at whether the search is still wanted.
const STEPS_BETWEEN_LOOKS: u64 = 4_096;

/// A limit on a search's steps. A step is one move made or one move taken back.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    steps: u64,
    cancelled: &'a (dyn Fn() -> bool + Sync),
}

/// Why a search stopped early. It says nothing about whether a tour exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GaveUp {
    #[error("the search spent its budget")]
    BudgetSpent,
    #[error("the search was cancelled")]
    Cancelled,
}

impl<'a> Budget<'a> {
    pub fn steps(steps: u64) -> Self {
        Self { steps, cancelled: &|| false }
    }

    /// Also stops soon after `cancelled` starts to return true.
    pub fn or_until(self, cancelled: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { cancelled, ..self }
    }

    /// Pays for some steps, or refuses and pays nothing.
    pub(super) fn spend(&mut self, steps: u64) -> Result<(), GaveUp> {
        let left = self.steps.checked_sub(steps).ok_or(GaveUp::BudgetSpent)?;
        if left / STEPS_BETWEEN_LOOKS != self.steps / STEPS_BETWEEN_LOOKS && (self.cancelled)() {
            return Err(GaveUp::Cancelled);
        }
        self.steps = left;
        Ok(())
    }

    pub(super) fn half(self) -> Self {
        Self { steps: self.steps / 2, ..self }
    }
}
