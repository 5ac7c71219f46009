//! The flags that `solve` and `compare` share.

use anyhow::anyhow;
use gridhall_games::tour::{Algorithm, Budget, Order, Problem, Report, search};
use gridhall_protocol::{Lang, tour_text};

use crate::usage::{between, help};

// Sizes, squares and orders are read as a room reads them, and refused in the same words.
#[derive(clap::Args)]
pub struct SettingsArgs {
    #[arg(long, default_value = "8", allow_negative_numbers = true, help = help("help.tour_size"))]
    size: String,
    #[arg(help = help("help.tour_start"))]
    #[arg(long, default_value = "1,1", value_name = "ROW,COL", allow_hyphen_values = true)]
    start: String,
    #[arg(long, help = help("help.tour_closed"))]
    closed: bool,
    #[arg(long, allow_hyphen_values = true, help = help("help.tour_order"))]
    order: Option<String>,
    #[arg(help = help("help.tour_budget"))]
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
