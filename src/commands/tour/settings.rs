//! The flags that `solve` and `compare` share.

use anyhow::anyhow;
use gridhall_games::tour::{Algorithm, Budget, Order, Problem, Report, search};
use gridhall_protocol::{Lang, tour_text};

use crate::usage::between;

// Sizes, squares and orders are read as a room reads them, and refused in the same words.
#[derive(clap::Args)]
pub struct SettingsArgs {
    /// The board: 8, or 5x6 for five rows of six. Sides up to 5000
    #[arg(long, default_value = "8", allow_negative_numbers = true)]
    size: String,
    /// The first square, counted from 1 from the top left
    #[arg(long, default_value = "1,1", value_name = "ROW,COL", allow_hyphen_values = true)]
    start: String,
    /// End one move from the start
    #[arg(long)]
    closed: bool,
    /// A search's order of trial: eight (column,row) steps, or their usual places, like 87654321
    #[arg(long, allow_hyphen_values = true)]
    order: Option<String>,
    /// How many moves a search may make and take back before it gives up
    #[arg(long, default_value_t = 20_000_000, value_name = "STEPS", value_parser = between(0..=u64::MAX))]
    budget: u64,
}

pub struct Settings {
    pub problem: Problem,
    order: Order,
    budget: u64,
}

impl SettingsArgs {
    pub fn read(&self, lang: Lang) -> anyhow::Result<Settings> {
        let size = self.size.parse().map_err(|e| anyhow!(tour_text::bad_size(lang, &e)))?;
        let start = self.start.parse().map_err(|e| anyhow!(tour_text::bad_square(lang, &e)))?;
        let problem =
            Problem::new(size, start).map_err(|e| anyhow!(tour_text::off_board(lang, e)))?;
        let order = self.order.as_deref().map_or(Ok(Order::default()), str::parse);
        let order = order.map_err(|e| anyhow!(tour_text::bad_order(lang, e)))?;
        Ok(Settings { problem: problem.closed(self.closed), order, budget: self.budget })
    }
}

impl Settings {
    pub fn search(&self, algorithm: Algorithm, lang: Lang) -> anyhow::Result<Report> {
        search(self.problem, algorithm, self.order, Budget::steps(self.budget))
            .map_err(|e| anyhow!(tour_text::too_large(lang, e)))
    }
}
